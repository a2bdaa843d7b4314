//! The whole game in an app without a window, driven as a player drives it.

mod authoring;
mod campaign;
mod devices;
mod floors;
mod growth;
mod harness;
mod pace;
mod packs;
mod pieces;
mod playing;
mod saving;
mod screens;
mod transfer;
