//! Grows the bridge that a win has earned, when the player next sees the map.

use bevy::prelude::*;

use super::MAP;
use crate::{
    game::{
        catalog::Source,
        clock::Clock,
        play::ActiveLevel,
        schedule::{Phase, Screens},
        world::{LevelEvent, LevelEventKind},
    },
    picture::THEME,
};

/// The bridge that has yet to be seen whole. It exists only while there is one.
#[derive(Resource)]
pub(crate) struct NewBridge {
    /// A level of the chapter that the bridge leads away from.
    pub(super) level: Source,
    /// It goes from 0 to 1.
    pub(crate) built: f32,
}

/// Starts a bridge when a chapter is finished, and builds it while the map is shown.
pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (start_bridge, build_bridge).chain().in_set(Phase::React));
}

fn start_bridge(
    mut commands: Commands,
    mut events: MessageReader<LevelEvent>,
    active: ActiveLevel,
) {
    for event in events.read() {
        // Later keys of the same frame may have opened another level.
        if matches!(event.kind, LevelEventKind::ChapterFinished) && event.level == active.entity() {
            commands.insert_resource(NewBridge { level: active.info().source.clone(), built: 0.0 });
        }
    }
}

fn build_bridge(
    mut commands: Commands,
    mut bridge: If<ResMut<NewBridge>>,
    screens: Res<Screens>,
    mut clock: ResMut<Clock>,
) {
    if screens.top() != MAP {
        return;
    }
    bridge.built += clock.frame_fraction(THEME.timing.bridge);
    clock.keep_awake();
    if bridge.built >= 1.0 {
        commands.remove_resource::<NewBridge>();
    }
}
