//! Writes shapes as an SVG document.

use ecolor::Color32;
use emath::Pos2;

use super::{
    page::Page,
    text::{BASELINE, Fonts, MAX_TEXT_LENGTH},
};
use crate::{
    level::text::printable,
    picture::{BOLD, RoundedRect, Shape},
};

impl Page {
    /// Returns the page as an SVG document.
    pub fn to_svg(&self) -> String {
        let Self { view, scale, .. } = *self;
        let title = escape_text(&self.title);
        let origin = view.min * scale;
        let size = (view.size() * scale).round();
        let mut svg = format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
         viewBox=\"{left:.2} {top:.2} {width} {height}\" \
         font-family=\"Inter, Helvetica, Arial, sans-serif\" font-weight=\"{BOLD}\" text-anchor=\"middle\">\n\
         <title>{title}</title>\n",
            width = size.x,
            height = size.y,
            left = origin.x,
            top = origin.y,
        );
        let background = RoundedRect::rect(view.expand(1.0), 0.0, self.background).into();
        for shape in [&background].into_iter().chain(&self.shapes) {
            svg += &element(shape, scale, &self.fonts);
            svg.push('\n');
        }
        svg + "</svg>\n"
    }
}

/// Makes any text safe to put between two tags.
fn escape_text(text: &str) -> String {
    html_escape::encode_text(&printable(text, MAX_TEXT_LENGTH)).into_owned()
}

/// Converts a length in cells to pixels, rounded to two decimal places.
fn to_pixels(cells: f32, scale: f32) -> f32 {
    (cells * scale * 100.0).round() / 100.0
}

/// Returns the SVG element for one shape.
fn element(shape: &Shape, scale: f32, fonts: &Fonts) -> String {
    let pixels = |cells: f32| to_pixels(cells, scale);
    let point_list = |points: &[Pos2]| {
        let pairs = points.iter().map(|point| format!("{},{}", pixels(point.x), pixels(point.y)));
        pairs.collect::<Vec<String>>().join(" ")
    };
    match shape {
        Shape::Rect(rect) => rect_element(rect, scale),
        Shape::Polygon(polygon) => {
            let fill = colour_attributes("fill", polygon.fill);
            format!(r#"<polygon points="{}"{fill}/>"#, point_list(&polygon.points))
        }
        Shape::Line { points, width, colour } => {
            let stroke = stroke_attributes(pixels(*width), *colour);
            format!(r#"<polyline points="{}" fill="none"{stroke}/>"#, point_list(points))
        }
        Shape::Label { centre, text, size, colour } => {
            let x = pixels(centre.x);
            let y = pixels(centre.y + BASELINE * size);
            // The viewer may have other fonts, so the text says how wide it is.
            let width = pixels(size * fonts.width(text));
            let length = format!(r#"textLength="{width}" lengthAdjust="spacingAndGlyphs""#);
            let size = pixels(*size);
            let fill = colour_attributes("fill", *colour);
            let text = escape_text(text);
            format!(r#"<text x="{x}" y="{y}" font-size="{size}" {length}{fill}>{text}</text>"#)
        }
    }
}

fn rect_element(rect: &RoundedRect, scale: f32) -> String {
    let pixels = |cells: f32| to_pixels(cells, scale);
    let top_left = rect.centre - rect.size / 2.0;
    let mut element = format!(
        r#"<rect x="{}" y="{}" width="{}" height="{}""#,
        pixels(top_left.x),
        pixels(top_left.y),
        pixels(rect.size.x),
        pixels(rect.size.y)
    );
    if rect.radius > 0.0 {
        element += &format!(r#" rx="{}""#, pixels(rect.radius));
    }
    if rect.angle != 0.0 {
        let degrees = rect.angle.to_degrees();
        let x = pixels(rect.centre.x);
        let y = pixels(rect.centre.y);
        element += &format!(r#" transform="rotate({degrees:.2} {x} {y})""#);
    }
    element += &colour_attributes("fill", rect.fill);
    if let Some(outline) = rect.outline {
        element += &stroke_attributes(pixels(outline.width), outline.colour);
    }
    element + "/>"
}

/// Returns the attributes of a line that is `width` pixels wide, each after a space.
fn stroke_attributes(width: f32, colour: Color32) -> String {
    format!(r#"{} stroke-width="{width}""#, colour_attributes("stroke", colour))
}

/// Returns the attributes that set the `fill` or the `stroke` to `colour`, each after a space.
fn colour_attributes(name: &str, colour: Color32) -> String {
    let [red, green, blue, alpha] = colour.to_srgba_unmultiplied();
    let mut attributes = format!(" {name}=\"#{red:02x}{green:02x}{blue:02x}\"");
    if alpha < u8::MAX {
        let opacity = f32::from(alpha) / 255.0;
        attributes += &format!(r#" {name}-opacity="{opacity:.2}""#);
    }
    attributes
}
