//! Paints large plain rectangles as clears, which cost a software rasteriser far less than textured triangles.

use std::sync::Arc;

use egui::epaint::{ClippedShape, RectShape};
use egui::layers::ShapeIdx;
use egui::{Color32, Context, CornerRadius, LayerId, PaintCallback, PaintCallbackInfo, Rect, Shape};
use egui_miniquad::CallbackFn;

use crate::ui::map::MapArea;

/// In square points. A smaller rectangle is not worth a call of its own.
const LARGE: f32 = 20_000.0;

/// Turns the plain fills under this frame's panels into clears, which go round the maps that lie on them.
pub fn replace_with_clears(egui: &Context) {
    egui.graphics_mut(|layers| {
        let (shapes, mut maps) = (layers.entry(LayerId::background()), Vec::new());
        for at in (0..shapes.next_idx().0).rev() {
            shapes.mutate_shape(ShapeIdx(at), |ClippedShape { clip_rect, shape }| match shape {
                Shape::Callback(call) if call.callback.is::<MapArea>() => {
                    maps.push(call.rect);
                    *shape = Shape::Noop;
                }
                Shape::Rect(fill) if is_plain(fill) => {
                    let parts = maps.iter().fold(vec![fill.rect.intersect(*clip_rect)], |parts, &map| {
                        parts.into_iter().flat_map(|part| around(part, map)).collect()
                    });
                    let parts = parts.into_iter().filter(Rect::is_positive);
                    *shape = Shape::Vec(parts.map(|part| clear(part, fill.fill)).collect());
                }
                _ => {}
            });
        }
    });
}

/// The parts of a rectangle above, below and beside a hole. Some may be empty.
fn around(rect: Rect, hole: Rect) -> [Rect; 4] {
    let level = Rect::from_x_y_ranges(rect.x_range(), hole.y_range());
    let sides = [level.with_max_x(hole.left()), level.with_min_x(hole.right())];
    [rect.with_max_y(hole.top()), rect.with_min_y(hole.bottom()), sides[0], sides[1]]
        .map(|part| part.intersect(rect))
}

fn is_plain(shape: &RectShape) -> bool {
    shape.fill.is_opaque()
        && shape.rect.area() >= LARGE
        && shape.corner_radius == CornerRadius::ZERO
        && shape.stroke.is_empty()
        && shape.brush.is_none()
}

fn clear(rect: Rect, colour: Color32) -> Shape {
    let colour = colour.to_normalized_gamma_f32().into();
    let callback = CallbackFn::new(move |info: PaintCallbackInfo, gl| {
        let pixels = info.viewport_in_pixels();
        gl.apply_scissor_rect(pixels.left_px, pixels.from_bottom_px, pixels.width_px, pixels.height_px);
        gl.clear(Some(colour), None, None);
    });
    Shape::Callback(PaintCallback { rect, callback: Arc::new(callback) })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panel_is_cleared_all_round_a_map_and_nowhere_on_it() {
        let panel = Rect::from_x_y_ranges(0.0..=100.0, 0.0..=100.0);
        for (x, y, left) in [
            (20.0..=50.0, 30.0..=40.0, 9700.0),
            (90.0..=150.0, -9.0..=50.0, 9500.0),
            (200.0..=300.0, 0.0..=9.0, 10_000.0),
        ] {
            let map = Rect::from_x_y_ranges(x, y);
            let parts: Vec<_> = around(panel, map).into_iter().filter(Rect::is_positive).collect();
            assert!(
                parts.iter().all(|part| panel.contains_rect(*part) && !part.intersect(map).is_positive())
            );
            assert_eq!(parts.iter().map(Rect::area).sum::<f32>(), left);
        }
    }
}
