//! The things that an author of packs can do, and how often the test does each.

use proptest::{
    prelude::*,
    sample::{Index, select},
};

/// One step of a test case. An [`Index`] picks from whatever exists when the step runs.
#[derive(Clone, Debug)]
pub enum AuthorAction {
    /// Selects a level of any pack.
    SelectLevel(Index),
    /// Gives the selected level one of a few names.
    RenameLevel(Index),
    DuplicateLevel,
    /// Moves the selected level one place in its pack.
    MoveLevel {
        is_onward: bool,
    },
    DeleteLevel,
    RetitlePack,
    NewPack,
    RemovePack(Index),
    /// Restores an item from the bin.
    Restore(Index),
    /// Opens a level in the editor, and replaces its board with one that has never existed.
    Draw(Index),
    /// Saves the editor's draft. If that meets a conflict, chooses this entry of the conflict menu.
    Save(&'static str),
    /// Remembers the link to a pack.
    CopyLink(Index),
    /// Opens one of the remembered links.
    OpenLink(Index),
    /// Edits a level of a pack's file without telling the game.
    EditOutside {
        file: Index,
        edit: OutsideEdit,
        level: Index,
    },
    /// Gives the window the focus, so that the game rescans its files.
    RegainFocus,
    Restart,
}

/// What another program does to a level in a pack's file, or to the file.
#[derive(Clone, Copy, Debug)]
pub enum OutsideEdit {
    MoveToFront,
    /// Inserts a new level before it.
    Insert,
    /// Puts an exact copy of it at the front.
    Copy,
    Remove,
    /// Replaces its board with a new one.
    Redraw,
    RenameFile,
}

const OUTSIDE_EDITS: &[OutsideEdit] = &[
    OutsideEdit::MoveToFront,
    OutsideEdit::Insert,
    OutsideEdit::Copy,
    OutsideEdit::Remove,
    OutsideEdit::Redraw,
    OutsideEdit::RenameFile,
];

/// The entries of the conflict menu that must not overwrite anything.
const CONFLICT_CHOICES: &[&str] = &["Keep editing", "Save mine as a copy", "Add mine to the pack"];

/// Generates one action. The numbers are relative weights.
pub fn any_action() -> impl Strategy<Value = AuthorAction> {
    let index = any::<Index>;
    let outside_edit = (index(), select(OUTSIDE_EDITS), index())
        .prop_map(|(file, edit, level)| AuthorAction::EditOutside { file, edit, level });
    prop_oneof![
        4 => index().prop_map(AuthorAction::SelectLevel),
        1 => index().prop_map(AuthorAction::RenameLevel),
        1 => Just(AuthorAction::DuplicateLevel),
        1 => any::<bool>().prop_map(|is_onward| AuthorAction::MoveLevel { is_onward }),
        3 => Just(AuthorAction::DeleteLevel),
        1 => Just(AuthorAction::RetitlePack),
        1 => Just(AuthorAction::NewPack),
        1 => index().prop_map(AuthorAction::RemovePack),
        2 => index().prop_map(AuthorAction::Restore),
        5 => index().prop_map(AuthorAction::Draw),
        5 => select(CONFLICT_CHOICES).prop_map(AuthorAction::Save),
        2 => index().prop_map(AuthorAction::CopyLink),
        2 => index().prop_map(AuthorAction::OpenLink),
        8 => outside_edit,
        2 => Just(AuthorAction::RegainFocus),
        1 => Just(AuthorAction::Restart),
    ]
}

/// Returns the item that `index` picks, or `None` if there are no items.
pub fn pick<T: Clone>(items: &[T], index: Index) -> Option<T> {
    if items.is_empty() {
        return None;
    }
    Some(index.get(items).clone())
}
