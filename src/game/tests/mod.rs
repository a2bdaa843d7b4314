//! Tests of the whole game. Each one starts the game without a window, gives it input as a player
//! would, and checks what it shows or stores. [`harness`] has the means to do so.
//!
//! # Keys that the tests press
//!
//! | screen | keys |
//! |---|---|
//! | a level | `w a s d` slide, `q e z c` turn, `u` undo, `r` restart, `[` `]` previous and next level |
//! | help on a level | `h` hint, `n` nudge, `i` clue, `p` ghost, `b` search, `v` compare, `g` leave a dead end, `l` back to where par was lost |
//! | the editor | `F2` open or leave, arrows or `w a s d` move the cursor, a digit picks a tool, `Space` paints, `m` mirror, `t` rotate, `g` make it harder, `Tab` next field |
//!
//! # Boards
//!
//! `RR` is the robot, `G` a goal, `.` floor, `#` a wall, `~` a pit, `$` a crate, `*` a plate, `=` a
//! door and `%` a crate on a plate. A plank is `<>`, or `^` above `v`.

mod accessibility;
mod analysis;
mod arranging;
mod assistance;
mod authoring;
mod big_levels;
mod campaign;
mod clues;
mod contrast;
mod controls_in_notes;
mod daily;
mod deleting;
mod devices;
mod dialogs;
mod drawing;
mod editing;
mod editor_saving;
mod focus;
mod folders;
mod harness;
mod help;
mod ideas;
mod identity;
mod input_timing;
mod languages;
mod layout;
mod map;
mod menus;
mod migration;
mod no_loss;
mod opening;
mod packs;
mod pieces;
mod planks;
mod playing;
mod previews;
mod receiving;
mod routes;
mod saving;
mod saving_failures;
mod scaling;
mod transfer;
mod two_copies;
mod watching;
mod world;
