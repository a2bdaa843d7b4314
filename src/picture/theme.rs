//! Loads the colours and durations in `assets/theme.ron`, which is compiled into the program.

use std::sync::LazyLock;

use serde::Deserialize;

use super::colour::colour_struct;

/// The one theme. It is parsed when it is first used.
pub(crate) static THEME: LazyLock<Theme> = LazyLock::new(|| {
    ron::from_str(include_str!("../../assets/theme.ron")).expect("the built-in theme is valid")
});

/// The colours and durations that are the same in every chapter.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Theme {
    pub dark: Palette,
    pub light: Palette,
    pub high_contrast: Palette,
    pub on_sea: SeaTextColours,
    pub board: BoardColours,
    pub timing: Timing,
}

colour_struct! {
    /// The colours of everything round the board: panels, buttons and text.
    Palette {
        /// A text field, or another well in a panel.
        background,
        panel,
        /// A button or a notice.
        raised,
        /// A button under the pointer.
        hovered,
        text,
        /// Text that matters less.
        muted,
        /// The background of a selected button.
        accent,
        /// Highlighted text on a panel.
        accent_text,
        /// Text on the `accent` colour.
        on_accent,
        good,
        bad,
        gold,
        /// The see-through layer behind a menu.
        veil,
    }
}

colour_struct! {
    /// The colours of text that stands on the sea, with no panel under it.
    SeaTextColours {
        text,
        /// Text that matters less.
        muted,
        gold,
    }
}

colour_struct! {
    /// The colours of everything that stands on the board.
    BoardColours {
        shadow,
        goal,
        goal_flag,
        robot,
        robot_side,
        robot_shine,
        /// The white of the robot's eyes, and of all other white marks.
        eye,
        /// The robot's pupils, and all other dark marks.
        ink,
        /// The ghost, and the start of its path.
        ghost,
        /// The far end of the ghost's path.
        ghost_far,
        /// The marks of a refused move.
        refusal,
        clue,
        spark,
        /// Flat poses, in the playback of a search.
        search_flat,
        /// Upright poses, in the playback of a search.
        search_upright,
        pit,
        pit_bank,
        pit_wave,
        crate_top,
        crate_side,
        crate_panel,
        crate_brace,
        plank_top,
        plank_side,
        plank_grain,
        plank_bolt,
        /// The arcs behind a plank that spins.
        swoosh,
        /// The boards over a filled pit, in a level with planks.
        deck,
        deck_gap,
        /// Plates and doors, which share this colour and the next three.
        circuit,
        circuit_side,
        circuit_dark,
        circuit_light,
    }
}

/// How long things take at normal speed, in seconds.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Timing {
    pub slide: f32,
    pub turn: f32,
    /// A slide that moves a crate or a plank.
    pub push: f32,
    /// A turn that moves a crate.
    pub swat: f32,
    /// A move that turns a plank.
    pub spin: f32,
    /// A move that drops a crate into a pit.
    pub fill: f32,
    /// A move that sinks a plank, or that both turns a plank and drops a crate.
    pub raft: f32,
    /// A refused move.
    pub bump: f32,
    /// The furthest that the animation may lag behind the game.
    pub catch_up: f32,
    /// One move of a playback.
    pub ghost_step: f32,
    /// One layer in the playback of a search.
    pub search_layer: f32,
    /// The confetti after a win.
    pub celebration: f32,
    /// The tiles of a level that has just been opened spring up.
    pub arrival: f32,
    /// The waves roll after a level opens or is won, and then come to rest.
    pub breeze: f32,
    /// A bridge grows on the map.
    pub bridge: f32,
    /// The robot hops to another level on the map, and the view follows.
    pub hop: f32,
    /// The robot sweats after a push.
    pub strain: f32,
    /// The sparks of a swat or a spin.
    pub jolt: f32,
    /// The splash of a crate or a plank that fills a pit.
    pub splash: f32,
    /// The signal from a plate to the doors.
    pub signal: f32,
    /// The robot wobbles over a pit.
    pub teeter: f32,
    /// The robot shakes its head at a dead end.
    pub dismay: f32,
    /// The fireworks.
    pub triumph: f32,
    /// The base time of a notice. A warning stays longer, and any other notice less long.
    pub notice: f32,
    /// From when a key is pressed until it starts to repeat.
    pub repeat_delay: f32,
    /// From one repeat of a held key to the next.
    pub repeat_interval: f32,
}
