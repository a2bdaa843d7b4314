//! Shapes as SVG.

use ecolor::Color32;
use emath::Rect;

use super::{BOLD, RoundedRect, Shape};
use crate::level::text::printable;

pub(super) fn document(title: &str, view: Rect, scale: f32, shapes: &[Shape]) -> String {
    let title = escaped(title);
    let (origin, size) = (view.min * scale, (view.size() * scale).round());
    let mut svg = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{0}\" height=\"{1}\" viewBox=\"{2:.2} {3:.2} {0} {1}\" \
         font-family=\"Inter, sans-serif\" font-weight=\"{BOLD}\" text-anchor=\"middle\">\n<title>{title}</title>\n",
        size.x, size.y, origin.x, origin.y,
    );
    for shape in shapes {
        svg += &element(shape, scale);
        svg.push('\n');
    }
    svg + "</svg>\n"
}

fn escaped(text: &str) -> String {
    printable(text, 200).replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

fn element(shape: &Shape, scale: f32) -> String {
    let px = |cells: f32| (cells * scale * 100.0).round() / 100.0;
    let stroke = |width: f32, colour: Color32| {
        format!("{} stroke-width=\"{}\"", paint("stroke", colour), px(width))
    };
    match shape {
        &Shape::Slab(RoundedRect { centre, size, radius, angle, fill, outline }) => {
            let corner = centre - size / 2.0;
            let mut rect = format!(
                "<rect x=\"{}\" y=\"{}\" width=\"{}\" height=\"{}\"",
                px(corner.x),
                px(corner.y),
                px(size.x),
                px(size.y)
            );
            if radius > 0.0 {
                rect += &format!(" rx=\"{}\"", px(radius));
            }
            if angle != 0.0 {
                rect += &format!(
                    " transform=\"rotate({:.2} {} {})\"",
                    angle.to_degrees(),
                    px(centre.x),
                    px(centre.y)
                );
            }
            let outline = outline.map(|(width, colour)| stroke(width, colour)).unwrap_or_default();
            format!("{rect}{}{outline}/>", paint("fill", fill))
        }
        Shape::Line { points, width, colour } => {
            let points: Vec<String> =
                points.iter().map(|point| format!("{},{}", px(point.x), px(point.y))).collect();
            format!(
                "<polyline points=\"{}\" fill=\"none\"{}/>",
                points.join(" "),
                stroke(*width, *colour)
            )
        }

        Shape::Label { centre, text, size, colour } => format!(
            "<text x=\"{}\" y=\"{}\" font-size=\"{}\"{}>{}</text>",
            px(centre.x),
            px(centre.y + super::BASELINE * size),
            px(*size),
            paint("fill", *colour),
            escaped(text),
        ),
    }
}

fn paint(attribute: &str, colour: Color32) -> String {
    let [red, green, blue, alpha] = colour.to_srgba_unmultiplied();
    let solid = format!(" {attribute}=\"#{red:02x}{green:02x}{blue:02x}\"");
    match alpha {
        255 => solid,
        _ => format!("{solid} {attribute}-opacity=\"{:.2}\"", f32::from(alpha) / 255.0),
    }
}
