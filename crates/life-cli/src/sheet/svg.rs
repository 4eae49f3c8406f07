//! Writes a page as an SVG that prints on one sheet of A4 or Letter.

use super::page::{Anchor, Label, PAPER, Page, Rectangle, Rgb};

/// In millimetres: what both papers hold within a printer's margins.
const PRINTED: (f64, f64) = (190.0, 255.0);
const LARGEST_PIXEL: f64 = 0.19;
/// Of a line's height.
const FONT_SIZE: f64 = 0.75;
/// From the middle of a line down to its baseline. Not every reader knows `dominant-baseline`.
const BASELINE: f64 = 0.27;

pub(crate) fn svg(page: &Page) -> String {
    let Page { width, height, .. } = *page;
    let pixel = (PRINTED.0 / f64::from(width)).min(PRINTED.1 / f64::from(height)).min(LARGEST_PIXEL);
    let (across, down) = (f64::from(width) * pixel, f64::from(height) * pixel);
    let mut lines = vec![
        r#"<?xml version="1.0" encoding="UTF-8"?>"#.into(),
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{across:.1}mm" height="{down:.1}mm" viewBox="0 0 {width} {height}" font-family="Helvetica, Arial, sans-serif">"#
        ),
        rectangle(&Rectangle { x: 0, y: 0, width, height, colour: PAPER }),
    ];
    lines.extend(page.rectangles.iter().map(rectangle));
    lines.extend(page.labels.iter().map(text));
    lines.join("\n") + "\n</svg>\n"
}

fn rectangle(&Rectangle { x, y, width, height, colour }: &Rectangle) -> String {
    format!(r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" fill="{}"/>"#, hexadecimal(colour))
}

fn text(label: &Label) -> String {
    let anchor = match label.anchor {
        Anchor::Start => "start",
        Anchor::Middle => "middle",
        Anchor::End => "end",
    };
    let Label { ref text, x, .. } = *label;
    let size = f64::from(label.height) * FONT_SIZE;
    let y = f64::from(label.y) + f64::from(label.height) * BASELINE;
    let fill = hexadecimal(label.colour);
    format!(
        r#"<text x="{x}" y="{y:.1}" font-size="{size:.1}" text-anchor="{anchor}" fill="{fill}">{text}</text>"#
    )
}

fn hexadecimal([red, green, blue]: Rgb) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}
