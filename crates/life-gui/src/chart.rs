//! Draws the population along the run.

use egui::{Align2, Color32, FontId, Mesh, Painter, Rect, Sense, Shape, Stroke, Ui, pos2, vec2};
use life_workbench::{Course, wording};

use crate::desk::Desk;

/// As a fraction of the run. Over a wider jump, the population in between is unknown.
const WIDEST_STEP: f64 = 0.1;

/// The curve and the area under it, up to a fraction of the run.
pub(crate) fn curve(painter: &Painter, area: Rect, course: &Course, until: f64, colour: Color32) {
    let most = highest(course);
    let point = |(fraction, population): (f64, f64)| {
        area.lerp_inside(vec2(fraction as f32, 1.0 - (population / most) as f32))
    };
    let widest_step = WIDEST_STEP.max(1.5 * course.fraction(&(&course.start + 1u32)));
    let mut under = Mesh::default();
    let mut lines = Vec::new();
    for pair in course.populations.windows(2).filter(|pair| pair[1].0 <= until) {
        let ends = [point(pair[0]), point(pair[1])];
        if pair[1].0 - pair[0].0 > widest_step {
            lines.extend(ends.map(|end| Shape::circle_filled(end, 2.0, colour)));
            continue;
        }
        let first = under.vertices.len() as u32;
        for corner in ends.into_iter().flat_map(|end| [end, pos2(end.x, area.bottom())]) {
            under.colored_vertex(corner, colour.gamma_multiply(0.3));
        }
        under.add_triangle(first, first + 1, first + 2);
        under.add_triangle(first + 1, first + 2, first + 3);
        // Apart, since the joints of one jagged line would grow spikes.
        lines.push(Shape::line_segment(ends, Stroke::new(1.2, colour)));
    }
    painter.add(under);
    painter.extend(lines);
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
