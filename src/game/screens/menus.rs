//! What each menu says and offers.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    Question, Screen, Setting,
    menu::{Item, Menu},
    settings::Rebinding,
};
use crate::game::{
    catalog::{Catalog, Shelf},
    editor::{Edit, Editor},
    input::{Action, Command, Form, Layout, spared},
    launch::HasPlayed,
    platform::{self, IS_BROWSER},
    play::Stage,
    store::{Medal, Progress, Settings},
    transfer,
};

#[derive(SystemParam)]
pub(super) struct Menus<'w> {
    settings: Res<'w, Settings>,
    layout: Res<'w, Layout>,
    stage: Res<'w, Stage>,
    catalog: Res<'w, Catalog>,
    progress: Res<'w, Progress>,
    editor: Res<'w, Editor>,
    has_played: Res<'w, HasPlayed>,
    rebinding: Res<'w, Rebinding>,
    question: Option<Res<'w, Question>>,
}

fn menu(title: &str, text: impl Into<String>, items: impl IntoIterator<Item = Item>) -> Menu {
    Menu { title: title.into(), text: text.into(), items: items.into_iter().collect() }
}

fn back(label: &str) -> Item {
    Item::new(label, Action::Back).with("Esc")
}

/// The browser has dialogs of its own for where a file goes and comes from.
fn transfers() -> [Item; 2] {
    let ask = |title: &'static str,
               verb: &'static str,
               in_browser: Action,
               answer: fn(String) -> Action| {
        let remark = format!(
            "Records, settings, unfinished work and your levels, as one file in {}, or give a path.",
            platform::downloads().display()
        );
        let question =
            Question { title, remark, field: "File", text: transfer::file_name(), verb, answer };
        Item::new(title, if IS_BROWSER { in_browser } else { Action::Ask(question) })
    };
    [
        ask("Export saved data", "Export", Action::Export(transfer::file_name()), Action::Export),
        ask("Import saved data", "Import", Action::AskForFile, Action::ImportFrom),
    ]
}

impl Menus<'_> {
    pub fn of(&self, screen: Screen) -> Option<Menu> {
        Some(match screen {
            Screen::Title => self.title(),
            Screen::Pause => self.pause(),
            Screen::Settings => self.settings(),
            Screen::Keys => self.keys(),
            Screen::Ending => self.ending(),
            Screen::Rebinding => {
                menu(&self.rebinding.0.label(), "Press the new key.", [back("Cancel")])
            }
            Screen::Prompt => {
                let question = self.question.as_ref()?;
                let answer = Item::new(question.verb, Action::Answer).with("Enter");
                menu(question.title, &question.remark, [answer, back("Cancel")])
            }
            Screen::Cooking => menu("Finding a puzzle…", "", [back("Cancel")]),
            Screen::Endless => {
                let start = Item::new("Play", Action::Endless);
                let items = [
                    start,
                    self.setting(Setting::EndlessSize),
                    self.setting(Setting::EndlessDifficulty),
                    back("Back"),
                ];
                menu("Endless", "New puzzles, made on the spot.", items)
            }
            Screen::Conflict => {
                let items = [
                    back("Keep editing"),
                    Item::new("Save mine as a copy", Edit::SaveCopy),
                    Item::new("Overwrite the file", Edit::Overwrite),
                    Item::new("Load the file", Edit::Reload).with("undo brings yours back"),
                ];
                menu(
                    "The file has changed",
                    "It was changed on disk while you were editing.",
                    items,
                )
            }
            _ => return None,
        })
    }

    fn key(&self, command: Command) -> String {
        self.settings.keys.label(command, &self.layout)
    }

    fn setting(&self, setting: Setting) -> Item {
        let (label, value) = setting.describe(&self.settings);
        Item::new(label, Action::Adjust(setting, 1)).with(value)
    }

    /// How many campaign levels have at least `medal`.
    fn count(&self, medal: Option<Medal>) -> usize {
        self.catalog
            .playable(Shelf::Campaign)
            .filter(|(_, level)| self.progress.medal(level) >= medal)
            .count()
    }

    fn levels(&self) -> Item {
        Item::new("Levels", Screen::Levels).with(format!(
            "{} of {} solved",
            self.count(Some(Medal::Solved)),
            self.count(None)
        ))
    }

    fn title(&self) -> Menu {
        let has_work = self.editor.unsaved().next().is_some();
        let mut items = vec![
            Item::new(if self.has_played.0 { "Continue" } else { "Play" }, Screen::Play)
                .with(self.stage.level.title()),
            self.levels(),
            Item::new("Daily puzzle", Action::Daily),
            Item::new("Endless", Screen::Endless),
            Item::new("Editor", Command::Editor).with(if has_work {
                "unsaved work".into()
            } else {
                self.key(Command::Editor)
            }),
            Item::new("Settings", Screen::Settings),
            Item::new("Help", Screen::Help).with(self.key(Command::Help)),
        ];
        items.push(if IS_BROWSER {
            Item::new("Open a file", Action::AskForFile)
        } else {
            Item::new("Quit", Action::Quit)
        });
        menu("Pivotbot", "Two cells long, and it needs room to turn.", items)
    }

    fn pause(&self) -> Menu {
        let command = |command: Command| {
            Item::new(command.label(), Action::Resume(command)).with(self.key(command))
        };
        let items = [
            back("Resume"),
            self.levels(),
            command(Command::NextLevel),
            command(Command::WatchGhost),
            command(Command::WatchSearch),
            command(Command::Rewind),
            command(Command::Compare),
            command(Command::Overview),
            Item::new("Share this level", Action::Copy(Form::Link)).with(spared("L")),
            Item::new("Settings", Screen::Settings),
            Item::new("Help", Screen::Help).with(self.key(Command::Help)),
            Item::new("Title screen", Screen::Title),
        ];
        menu("Paused", "", items)
    }

    fn settings(&self) -> Menu {
        let choices = [
            Setting::Theme,
            Setting::TextSize,
            Setting::Animation,
            Setting::Volume,
            Setting::KeyCaps,
        ];
        let mut items: Vec<Item> = choices.map(|setting| self.setting(setting)).into();
        items.push(
            Item::new("Full screen", Command::FullScreen).with(self.key(Command::FullScreen)),
        );
        items.push(Item::new("Keys", Screen::Keys));
        if !IS_BROWSER {
            let address =
                Some(self.settings.share_address.as_str()).filter(|address| !address.is_empty());
            let question = Question {
                title: "Address for links",
                remark: "Where is the browser game hosted?".into(),
                field: "Address",
                text: self.settings.share_address.clone(),
                verb: "Keep",
                answer: Action::SetAddress,
            };
            items.push(
                Item::new(question.title, Action::Ask(question)).with(address.unwrap_or("none")),
            );
        }
        items.extend(transfers());
        items.push(back("Back"));
        menu("Settings", "", items)
    }

    fn keys(&self) -> Menu {
        let keys = &self.settings.keys;
        let row = |command: Command| {
            let item = Item::new(command.label(), Action::Rebind(command));
            match keys.conflict(command, &self.layout) {
                Some((key, rival)) => item.warning(format!("⚠ {key} is also “{}”", rival.label())),
                None => item.with(
                    keys.chords(command)
                        .iter()
                        .map(|chord| chord.label(&self.layout))
                        .collect::<Vec<_>>()
                        .join(",  "),
                ),
            }
        };
        let items = Command::all()
            .map(row)
            .chain([Item::new("Reset all keys", Action::ResetKeys), back("Back")]);
        menu(
            "Keys",
            "Choose a line to change its first key. If that key is taken, the two swap.",
            items,
        )
    }

    fn ending(&self) -> Menu {
        let [all, solved, in_par, unaided] =
            [None, Some(Medal::Solved), Some(Medal::InPar), Some(Medal::Unaided)]
                .map(|medal| self.count(medal));
        let title = if solved == all { "You made it!" } else { "The last one!" };
        let text = format!(
            "{solved} of {all} levels solved, {in_par} in par, {unaided} of those unaided. Thank you for playing."
        );
        let items = [
            self.levels(),
            Item::new("Daily puzzle", Action::Daily),
            Item::new("Endless", Screen::Endless),
            Item::new("Title screen", Screen::Title),
        ];
        menu(title, text, items)
    }
}
