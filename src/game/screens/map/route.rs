//! Draws the route of islands, and lets the player scroll along it.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::{
    Rect, ScrollArea, emath::TSTransform, scroll_area::ScrollSource, style::ScrollStyle,
};

use super::{
    list::{MapContents, MapLevel},
    motion::{MapMotion, MotionTarget, RoutePlaces},
    navigation::RouteDirection,
    new_bridge::NewBridge,
    signs::paint_signs,
};
use crate::{
    game::{
        ui::Gui,
        world::{Breeze, paint_shapes},
    },
    picture::{
        Scenery,
        map::{
            self, ChapterPlan, Direction, MIN_BREADTH, MapLayout, MapPicture, STOP_SIDE,
            StopPicture,
        },
    },
};

/// At this size a stop is as large as a finger.
const MIN_PIXELS_PER_UNIT: f32 = 56.0;
const MAX_PIXELS_PER_UNIT: f32 = 80.0;
/// A route that runs to the right would like this many units across, to wind up and down in.
const ROOMY_BREADTH: f32 = 7.8;

/// A system parameter that draws the route.
#[derive(SystemParam)]
pub(super) struct RouteView<'w, 's> {
    motion: ResMut<'w, MapMotion>,
    direction: ResMut<'w, RouteDirection>,
    new_bridge: Option<Res<'w, NewBridge>>,
    breeze: Res<'w, Breeze>,
    /// The middle of the view in the last frame, along the route.
    view_middle: Local<'s, f32>,
    /// The level that the mouse was over in the last frame. The stops' buttons find that out.
    pub hovered: Local<'s, Option<usize>>,
}

/// The route as it lies in the window in this frame.
pub(super) struct PlacedRoute {
    pub layout: MapLayout,
    /// From the map's units to the window.
    pub transform: TSTransform,
    /// The part of the window that is free of cards.
    pub area: Rect,
}

impl RouteView<'_, '_> {
    /// Paints the route over the whole window, and scrolls it within `area`.
    pub fn draw(
        &mut self,
        gui: &mut Gui,
        area: Rect,
        map: &MapContents,
        cursor: usize,
    ) -> PlacedRoute {
        let window = gui.whole_window();
        let direction =
            if window.width() > window.height() { Direction::Right } else { Direction::Down };
        self.direction.0 = direction;
        let mut ui = gui.area("route", area);
        let area = ui.max_rect();
        let (length, breadth, wanted_breadth) = match direction {
            Direction::Right => (area.width(), area.height(), ROOMY_BREADTH),
            Direction::Down => (area.height(), area.width(), MIN_BREADTH),
        };
        // The map keeps its size in pixels, whatever the size of the text.
        let zoom = gui.context().zoom_factor();
        let pixels_per_unit = zoom * breadth / wanted_breadth;
        let scale = pixels_per_unit.clamp(MIN_PIXELS_PER_UNIT, MAX_PIXELS_PER_UNIT) / zoom;
        let layout = MapLayout::new(&chapter_plans(map), direction, breadth / scale);

        let mut scroll_area =
            ScrollArea::new([direction == Direction::Right, direction == Direction::Down])
                .auto_shrink(false)
                .scroll_source(ScrollSource::ALL);
        if let Some(middle) = self.follow_cursor(gui, &layout, map, cursor, length / scale) {
            let offset =
                (middle * scale - length / 2.0).min(layout.length * scale - length).max(0.0);
            scroll_area = scroll_area.scroll_offset(direction.point(offset, 0.0).to_vec2());
        }
        ui.style_mut().always_scroll_the_only_direction = true;
        ui.spacing_mut().scroll =
            ScrollStyle { active_background_opacity: 0.0, ..ScrollStyle::floating() };
        let mut route = PlacedRoute { layout, transform: TSTransform::IDENTITY, area };
        scroll_area.show_viewport(&mut ui, |ui, viewport| {
            ui.allocate_space(direction.point(route.layout.length * scale, breadth).to_vec2());
            let offset = direction.along(viewport.min);
            *self.view_middle = (offset + length / 2.0) / scale;
            let origin = area.min + direction.point(-offset, breadth / 2.0).to_vec2();
            route.transform = TSTransform::new(origin.to_vec2(), scale);
            self.paint(gui, &route, map, cursor);
        });
        route
    }

    /// Starts the view towards a cursor that has moved. Returns where its middle has to be now.
    fn follow_cursor(
        &mut self,
        gui: &Gui,
        layout: &MapLayout,
        map: &MapContents,
        cursor: usize,
        view_length: f32,
    ) -> Option<f32> {
        let along = |index: usize| layout.direction.along(layout.stops[index].centre);
        let mut places = RoutePlaces {
            view_middle: *self.view_middle,
            cursor: along(cursor),
            subject: along(cursor),
        };
        let leads_to_cursor = |chapter: usize| map.chapters[chapter].levels.end == cursor;
        if self.growing_bridge(map).is_some_and(|(chapter, _)| leads_to_cursor(chapter)) {
            places.subject = (along(cursor - 1) + along(cursor)) / 2.0;
        }
        let target = MotionTarget { stop: layout.stops[cursor].centre, view_length };
        let is_by_mouse = *self.hovered == Some(cursor);
        self.motion.follow(target, places, is_by_mouse, &gui.clock);
        self.motion.view_middle(&gui.clock)
    }

    /// The index of the chapter whose bridge is growing, and how far it has got.
    fn growing_bridge(&self, map: &MapContents) -> Option<(usize, f32)> {
        let bridge = self.new_bridge.as_ref()?;
        Some((map.chapter_index_of(map.index_of(&bridge.level)?), bridge.built))
    }

    fn paint(&self, gui: &mut Gui, route: &PlacedRoute, map: &MapContents, cursor: usize) {
        let PlacedRoute { layout, transform, .. } = route;
        let view = transform.inverse() * gui.whole_window();
        let scale = transform.scaling * gui.context().zoom_factor();
        let growing_bridge = self.growing_bridge(map);
        let bridge_built = |index: usize| match growing_bridge {
            Some((chapter, built)) if chapter == index => built,
            _ if map.is_finished(&map.chapters[index]) => 1.0,
            _ => 0.0,
        };
        let mut shapes = Vec::new();
        MapPicture { layout, view, scale, time: self.breeze.time }
            .draw_world(bridge_built, &mut shapes);
        paint_shapes(&gui.painter(), *transform, &shapes);

        shapes.clear();
        for index in layout.stops_within(layout.range_in(view).expand(STOP_SIDE)) {
            stop_picture(layout, map, index, cursor).draw(&mut shapes);
        }
        if let Some(place) = self.motion.robot_place(&mut gui.clock) {
            let ahead = layout.direction.point(1.0, 0.0).to_vec2();
            map::draw_robot(place, ahead, &mut shapes);
        }
        // Texts scroll out of the window here, and the clip marks that as intended.
        let painter = gui.painter().with_clip_rect(gui.whole_window().shrink(1.5));
        paint_signs(gui, &painter, layout, *transform, map);
        paint_shapes(&painter, *transform, &shapes);
    }
}

fn chapter_plans(map: &MapContents) -> Vec<ChapterPlan> {
    let plans = map.chapters.iter().map(|chapter| ChapterPlan {
        challenges: map.levels[chapter.levels.clone()].iter().map(MapLevel::is_challenge).collect(),
        scenery: Scenery::of_chapter(chapter.index),
        is_last_of_pack: chapter.levels.end == map.packs[chapter.pack].levels.end,
    });
    plans.collect()
}

fn stop_picture(layout: &MapLayout, map: &MapContents, index: usize, cursor: usize) -> StopPicture {
    let level = &map.levels[index];
    let chapter = map.chapter_of(index);
    let so_far = &map.levels[chapter.levels.start..=index];
    let number = so_far.iter().filter(|level| !level.is_challenge()).count();
    StopPicture {
        centre: layout.stops[index].centre,
        number: (!level.is_challenge()).then_some(number),
        medal: level.medal,
        has_error: level.error().is_some(),
        is_next: map.next_to_solve(&map.packs[chapter.pack]) == Some(index),
        is_selected: index == cursor,
    }
}
