//! Draws the chart of a pack: a bar for each level's par, and a line through their bites.

use bevy_egui::egui::{
    Align2, Pos2, Rect, Sense, Shape, Stroke, WidgetInfo, WidgetType, pos2, remap, vec2,
};

use super::contents::PackContents;
use crate::{
    game::{
        schedule::MoveCursor,
        ui::{Gui, bold, is_clicked},
    },
    solver::MAX_BITE,
};

// These are in points.
const PADDING: f32 = 8.0;
const LEGEND_SIZE: f32 = 11.0;
/// Where the bars would be narrower than this, several levels share one.
const MIN_BAR_WIDTH: f32 = 3.0;
const MAX_BAR_WIDTH: f32 = 44.0;

/// One bar, with the highest figures among its levels.
struct Bar {
    first_slot: usize,
    last_slot: usize,
    chapter: usize,
    par: Option<u32>,
    bite: Option<u32>,
}

/// Draws the chart as a card that fills `rect`. A click on a bar takes the cursor to its level.
pub(super) fn draw_chart(gui: &mut Gui, rect: Rect, contents: &PackContents, cursor: usize) {
    gui.paint_card(rect);
    let inside = rect.shrink2(vec2(PADDING, 0.6 * PADDING));
    let plot = inside.with_min_y(inside.top() + LEGEND_SIZE + 6.0);
    let bars = make_bars(contents, (plot.width() / MIN_BAR_WIDTH).max(1.0) as usize);
    let width = plot.width() / bars.len() as f32;
    let margin = (0.14 * width).max((width - MAX_BAR_WIDTH) / 2.0);
    let max_par = bars.iter().filter_map(|bar| bar.par).max().unwrap_or(0);
    let max_bite = bars.iter().filter_map(|bar| bar.bite).max().unwrap_or(0);

    let colours = gui.colours();
    let painter = gui.painter();
    let mut bite_points: Vec<Pos2> = Vec::new();
    for (index, bar) in bars.iter().enumerate() {
        let left = plot.left() + index as f32 * width;
        let column = Rect::from_x_y_ranges(left..=left + width, plot.y_range());
        if index > 0 && bars[index - 1].chapter != bar.chapter && width > 2.0 * MIN_BAR_WIDTH {
            painter.vline(left, plot.y_range(), Stroke::new(1.0, colours.muted));
        }
        let is_under_cursor = (bar.first_slot..=bar.last_slot).contains(&cursor);
        let colour = colours.accent_text.gamma_multiply(if is_under_cursor { 1.0 } else { 0.4 });
        let top = remap(
            bar.par.unwrap_or(0) as f32,
            0.0..=max_par.max(1) as f32,
            plot.bottom()..=plot.top(),
        );
        painter.rect_filled(column.with_min_y(top).shrink2(vec2(margin, 0.0)), 1, colour);
        if let Some(bite) = bar.bite {
            // Bite spans three powers of ten, so a linear scale would flatten most levels.
            let fraction = (bite.max(1) as f32).ln() / (MAX_BITE as f32).ln();
            bite_points.push(pos2(column.center().x, plot.bottom() - fraction * plot.height()));
        }
    }
    if width > 2.0 * MIN_BAR_WIDTH {
        for &point in &bite_points {
            painter.circle_filled(point, (0.25 * width).min(3.5), colours.gold);
        }
    }
    painter.add(Shape::line(bite_points, Stroke::new(1.5, colours.gold)));

    let font = bold(LEGEND_SIZE);
    let par_legend = tr!("pack-chart-par", max = max_par);
    let end =
        painter.text(inside.min, Align2::LEFT_TOP, par_legend, font.clone(), colours.accent_text);
    let bite_legend = tr!("pack-chart-bite", max = max_bite);
    painter.text(
        end.right_top() + vec2(PADDING, 0.0),
        Align2::LEFT_TOP,
        bite_legend,
        font,
        colours.gold,
    );

    let mut ui = gui.area("chart", rect);
    let response = ui.allocate_rect(rect, Sense::CLICK);
    response
        .widget_info(|| WidgetInfo::labeled(WidgetType::Image, ui.is_enabled(), tr!("pack-chart")));
    if is_clicked(&response)
        && let Some(pointer) = response.interact_pointer_pos()
        && let Some(bar) = bars.get(((pointer.x - plot.left()) / width) as usize)
    {
        gui.inputs.push(MoveCursor(bar.first_slot));
    }
}

fn make_bars(contents: &PackContents, max_count: usize) -> Vec<Bar> {
    let levels: Vec<_> = contents.levels().collect();
    let mut bars = Vec::new();
    for group in levels.chunks(levels.len().div_ceil(max_count).max(1)) {
        let valid = || group.iter().filter_map(|(_, slot)| slot.level.as_ref());
        bars.push(Bar {
            first_slot: group[0].0,
            last_slot: group[group.len() - 1].0,
            chapter: group[0].1.index.chapter,
            par: valid().filter_map(|level| level.par().ok()?).max(),
            bite: valid().filter_map(|level| level.figures()?.bite).max(),
        });
    }
    bars
}
