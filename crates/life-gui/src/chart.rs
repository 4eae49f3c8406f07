//! Draws the population along the run.

use egui::{Align2, Color32, FontId, Mesh, Painter, Pos2, Rect, Sense, Stroke, Ui, pos2, vec2};
use life_workbench::{Course, wording};

use crate::desk::Desk;

/// The curve and the area under it, up to a fraction of the run.
pub(crate) fn curve(painter: &Painter, area: Rect, course: &Course, until: f64, colour: Color32) {
    let most = highest(course);
    let point = |&(fraction, population): &(f64, f64)| {
        area.lerp_inside(vec2(fraction as f32, 1.0 - (population / most) as f32))
    };
    let points: Vec<Pos2> =
        course.populations.iter().filter(|(fraction, _)| *fraction <= until).map(point).collect();
    let mut under = Mesh::default();
    for (index, point) in (0..).zip(&points) {
        under.colored_vertex(*point, colour.gamma_multiply(0.3));
        under.colored_vertex(pos2(point.x, area.bottom()), colour.gamma_multiply(0.3));
        if index > 0 {
            under.add_triangle(2 * index - 2, 2 * index - 1, 2 * index);
            under.add_triangle(2 * index - 1, 2 * index, 2 * index + 1);
        }
    }
    if points.len() > 1 {
        painter.add(under);
    }
    // Apart, since the joints of one jagged line would grow spikes.
    for pair in points.windows(2) {
        painter.line_segment([pair[0], pair[1]], Stroke::new(1.2, colour));
    }
}

fn highest(course: &Course) -> f64 {
    course.populations.iter().map(|&(_, population)| population).fold(1.0, f64::max)
}

/// The curve with its scales, and a line at the generation on screen.
pub(crate) fn graph(ui: &mut Ui, desk: &Desk<'_>, width: f32) {
    let course = &desk.scene.status.course;
    let (response, painter) = ui.allocate_painter(vec2(width, 112.0), Sense::hover());
    painter.rect_filled(response.rect, 7, desk.palette.sunken);
    let inner = response.rect.shrink2(vec2(8.0, 5.0));
    let plot = inner.shrink2(vec2(0.0, 18.0));
    curve(&painter, plot, course, 1.0, desk.palette.accent);
    painter.hline(plot.x_range(), plot.bottom(), Stroke::new(1.0, desk.palette.border));
    let now = plot.left() + plot.width() * course.fraction(desk.bench.life().generation()) as f32;
    painter.vline(now, plot.y_range(), Stroke::new(1.0, desk.palette.faint));

    let caption = |corner: Align2, text: String| {
        painter.text(
            corner.pos_in_rect(&inner),
            corner,
            text,
            FontId::proportional(12.0),
            desk.palette.faint,
        );
    };
    caption(Align2::LEFT_TOP, wording::graph_title(highest(course)));
    caption(Align2::LEFT_BOTTOM, wording::grouped(&course.start, desk.lang));
    caption(Align2::RIGHT_BOTTOM, wording::grouped(&course.end, desk.lang));
}
