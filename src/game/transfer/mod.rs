//! All saved data as one file, to keep it safe or take it to another device.

mod export;
mod format;
mod import;

use bevy::prelude::*;

use self::{export::Export, import::ImportFrom};
use super::{
    input::{Reply, Request, reply},
    platform::{self, IS_BROWSER},
    sharing::AskForFile,
    ui::{AskForText, MenuItem},
};

/// The menu items for both. The browser has dialogs of its own for where a file goes and comes from.
pub(super) fn transfer_items() -> [MenuItem; 2] {
    let name = format!("pivotbot-data-{}.ron", chrono::Local::now().date_naive());
    let item = |title: &'static str,
                verb: &'static str,
                in_browser: Request,
                answer: Reply<String>| {
        let remark = format!(
            "Records, settings, unfinished work and your levels, as one file in {}, or give a path.",
            platform::downloads().display()
        );
        let ask = AskForText { title, remark, field: "File", text: name.clone(), verb, answer };
        MenuItem::new(title, if IS_BROWSER { in_browser } else { ask.into() })
    };
    [
        item("Export saved data", "Export", Export(name.clone()).into(), reply(Export)),
        item("Import saved data", "Import", AskForFile.into(), reply(ImportFrom)),
    ]
}

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((export::plugin, import::plugin));
}
