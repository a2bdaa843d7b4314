//! Tests of the library and the program from outside. They are one binary, since each links Bevy.

mod authors;
mod big_levels;
mod bite;
mod campaign;
mod commands;
mod damage;
#[cfg(unix)]
mod examples;
mod folders;
mod format_3;
mod found;
mod generate;
mod imports;
#[cfg(unix)]
mod install;
mod levels;
mod links;
mod messages;
mod packs;
mod pasted_ron;
mod piece_formats;
mod piece_reference;
mod pieces;
mod reference;
mod refusals;
mod render;
mod rules;
mod solver;
mod spellings;
mod support;
#[cfg(all(feature = "game", target_os = "linux"))]
mod window;
