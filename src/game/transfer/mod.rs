//! Exports and imports all saved data as one file, for a backup or a move to another device.

mod export;
mod format;
mod import;

use bevy::prelude::*;

use self::{export::ExportData, import::ImportData};
use super::{
    input::{Reply, reply},
    platform::{self, IS_BROWSER},
    sharing::AskForFile,
    ui::{AskForText, MenuItem},
};

const EXPORT_LABEL: &str = "Export saved data";
const IMPORT_LABEL: &str = "Import saved data";

/// The menu items for export and import.
pub(super) fn transfer_items() -> [MenuItem; 2] {
    let file_name = format!("pivotbot-data-{}.ron", chrono::Local::now().date_naive());
    // The browser has its own dialogs for where a file goes and where it comes from.
    if IS_BROWSER {
        return [
            MenuItem::new(EXPORT_LABEL, ExportData(file_name)),
            MenuItem::new(IMPORT_LABEL, AskForFile),
        ];
    }
    [
        item_with_prompt(EXPORT_LABEL, "Export", &file_name, reply(ExportData)),
        item_with_prompt(IMPORT_LABEL, "Import", &file_name, reply(ImportData)),
    ]
}

/// A menu item that asks for the name of a file, and offers `file_name`.
fn item_with_prompt(
    title: &'static str,
    verb: &'static str,
    file_name: &str,
    answer: Reply<String>,
) -> MenuItem {
    let remark = format!(
        "Records, settings, unfinished work and your levels, as one file in {}, or give a path.",
        platform::downloads_folder().display()
    );
    let prompt = AskForText {
        title,
        explanation: remark,
        field: "File",
        text: file_name.into(),
        submit_label: verb,
        answer,
    };
    MenuItem::new(title, prompt)
}

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((export::plugin, import::plugin));
}
