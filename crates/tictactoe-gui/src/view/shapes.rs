//! The marks as shapes, so that they are sharp at any size.

use eframe::egui::{Color32, IconData, Painter, Pos2, Sense, Stroke, Ui, Vec2, vec2};
use tictactoe_core::Mark;

use super::theme::{LIGHT, Palette};

/// Draws `mark`, `size` across.
pub fn mark(painter: &Painter, mark: Mark, centre: Pos2, size: f32, colour: Color32) {
    let stroke = Stroke::new((size * 0.17).max(1.5), colour);
    let radius = (size - stroke.width).max(0.0) / 2.0;
    match mark {
        Mark::X => {
            for arm in [vec2(radius, radius) * 0.92, vec2(radius, -radius) * 0.92] {
                rounded_line(painter, [centre - arm, centre + arm], stroke);
            }
        }
        // The stroke of a circle lies outside its radius.
        Mark::O => _ = painter.circle_stroke(centre, radius - stroke.width / 2.0, stroke),
    }
}

/// The parts overlap, so the colour must be opaque.
pub fn rounded_line(painter: &Painter, ends: [Pos2; 2], stroke: Stroke) {
    painter.line_segment(ends, stroke);
    for end in ends {
        painter.circle_filled(end, stroke.width / 2.0, stroke.color);
    }
}

/// A mark among text.
pub fn inline_mark(ui: &mut Ui, which: Mark, size: f32) {
    let (rect, _) = ui.allocate_exact_size(Vec2::splat(size), Sense::hover());
    mark(ui.painter(), which, rect.center(), size, Palette::of(ui).mark(which));
}

/// The window's icon: a cross inside a nought.
pub fn icon() -> IconData {
    const SIDE: u8 = 64;
    let pixel = |x: u8, y: u8| {
        let at = (vec2(x.into(), y.into()) - Vec2::splat(31.5)).abs();
        let along_arm = Vec2::splat(f32::midpoint(at.x, at.y).min(10.0));
        let (to_x, to_o) = ((at - along_arm).length(), (at.length() - 27.0).abs());
        let [r, g, b, _] = LIGHT.mark(if to_x < to_o { Mark::X } else { Mark::O }).to_array();
        [r, g, b, ((4.5 - to_x.min(to_o)).clamp(0.0, 1.0) * 255.0) as u8]
    };
    let rgba = (0..SIDE).flat_map(|y| (0..SIDE).flat_map(move |x| pixel(x, y))).collect();
    IconData { rgba, width: SIDE.into(), height: SIDE.into() }
}
