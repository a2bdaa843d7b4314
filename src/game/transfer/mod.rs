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

/// The menu items for export and import.
pub(super) fn transfer_items() -> [MenuItem; 2] {
    let file_name = format!("pivotbot-data-{}.ron", chrono::Local::now().date_naive());
    // The browser has its own dialogs for where a file goes and where it comes from.
    if IS_BROWSER {
        return [
            MenuItem::new(tr!("export-data"), ExportData(file_name)),
            MenuItem::new(tr!("import-data"), AskForFile),
        ];
    }
    [
        item_with_prompt(tr!("export-data"), tr!("export"), &file_name, reply(ExportData)),
        item_with_prompt(tr!("import-data"), tr!("import"), &file_name, reply(ImportData)),
    ]
}

/// A menu item that asks for the name of a file, and offers `file_name`.
fn item_with_prompt(
    title: String,
    verb: String,
    file_name: &str,
    answer: Reply<String>,
) -> MenuItem {
    let remark =
        tr!("transfer-explanation", folder = platform::downloads_folder().to_string_lossy());
    let prompt = AskForText {
        title: title.clone(),
        explanation: remark,
        field: tr!("field-file"),
        text: file_name.into(),
        submit_label: verb,
        answer,
    };
    MenuItem::new(title, prompt)
}

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((export::plugin, import::plugin));
}
