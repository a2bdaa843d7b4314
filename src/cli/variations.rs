//! `pivotbot generate --from LEVEL` prints a pack of harder variations of an author's level.

use std::{
    collections::BTreeSet,
    io::{self, Write},
    path::Path,
};

use super::{
    argument::display_path,
    errors::{fail, print_file_error},
    input,
    output::print_to_stderr,
    progress::run_with_spinner,
    status::CommandStatus,
};
use crate::{
    Cell, Level,
    generator::{
        BadOriginal, Variation, VariationEffort, VariationQuery, best_distinct, find_variations,
    },
    job::WorkCounter,
    level::pack::{LevelOrPack, Pack, PackIndex, PackLevel},
};

/// Looks for variations of the level that `path` names, and prints them as a pack, best first.
pub(super) fn run(path: &Path, seed: u64, out: &mut impl Write) -> io::Result<CommandStatus> {
    let name = display_path(path);
    let original = match input::read(path) {
        Ok(LevelOrPack::Level(parsed)) => parsed.level,
        Ok(LevelOrPack::Pack(_)) => {
            return Ok(fail(format_args!("{name}: this is a pack, and --from takes one level")));
        }
        Err(error) => {
            print_file_error(path, &error);
            return Ok(CommandStatus::BadInput);
        }
    };
    let counter = &mut WorkCounter::default();
    let query = VariationQuery { seed, effort: VariationEffort::FULL, locked: &BTreeSet::new() };
    let search = find_variations(&original.puzzle, query, counter);
    let variations = match run_with_spinner("looking for variations", search) {
        Ok(variations) => best_distinct(variations),
        Err(BadOriginal::TooBig) => {
            return Ok(fail(format_args!("{name}: the level is too big to search many times")));
        }
        Err(BadOriginal::Unsolvable) => {
            print_to_stderr(format_args!("{name}: no way through; open one first"));
            return Ok(CommandStatus::NotFound);
        }
    };
    if variations.is_empty() {
        print_to_stderr(format_args!("{name}: no small change was found that makes it harder"));
        return Ok(CommandStatus::NotFound);
    }
    match to_pack(&original, variations).to_ron() {
        Ok(text) => write!(out, "// Found with --seed {seed}\n{text}")?,
        Err(error) => return Ok(fail(error)),
    }
    Ok(CommandStatus::Success)
}

fn to_pack(original: &Level, variations: Vec<Variation>) -> Pack {
    let mut pack = Pack::titled("Variations");
    for (variation, number) in variations.into_iter().zip(1..) {
        let note = describe(&variation);
        let mut level = Level::unnamed(variation.puzzle);
        level.metadata.name = format!("Variation {number}");
        level.metadata.author.clone_from(&original.metadata.author);
        level.metadata.note = note;
        pack.insert(PackIndex::END, PackLevel::new(level));
    }
    pack
}

/// The figures of `variation`, and where it differs from the original.
fn describe(variation: &Variation) -> String {
    let par = variation.hardness.par;
    let figures = match variation.hardness.bite {
        Some(bite) => format!("Par {par}, bite {bite}"),
        None => format!("Par {par}"),
    };
    let cells: Vec<String> = variation.changed_cells.iter().map(Cell::to_string).collect();
    format!("{figures}. Changed at {}.", cells.join("; "))
}
