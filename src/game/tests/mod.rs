//! The whole game in an app without a window, driven as a player drives it.

mod authoring;
mod big_levels;
mod campaign;
mod daily;
mod deleting;
mod devices;
mod dialogs;
mod folders;
mod growth;
mod harness;
mod identity;
mod migration;
mod no_loss;
mod pace;
mod packs;
mod pieces;
mod playing;
mod receiving;
mod saving;
mod screens;
mod transfer;
