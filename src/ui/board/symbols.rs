//! The map's symbols. `scale` is the width of a hex, in points.

use egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, Vec2, vec2};

use super::ground::SEA_INK;
use crate::ui::geometry::CORNERS;
use crate::ui::kit::Icon;
use crate::ui::map::{GroundMesh, Width};
use crate::ui::theme;

pub const ROCK: Color32 = Color32::from_rgb(104, 80, 56);

/// The peaks of a mountain hex, as the middle of the foot and the height. The first show above a stack.
const RANGE: [(Vec2, f32); 6] = [
    (vec2(0.02, -0.28), 0.18),
    (vec2(-0.15, -0.25), 0.13),
    (vec2(0.18, -0.24), 0.12),
    (vec2(-0.27, -0.01), 0.13),
    (vec2(0.29, 0.03), 0.12),
    (vec2(0.0, 0.06), 0.16),
];

pub fn bake_mountains(mesh: &mut GroundMesh, centre: Pos2, ground: Color32, snow: bool) {
    for (foot, height) in RANGE {
        let ridge = peak(centre + foot, height, ground, snow, |face, colour| mesh.face(&face, colour));
        mesh.line(&ridge, Width::hexes(height / 16.0).plus(0.3).at_most(2.0), ROCK);
    }
}

/// Hands a peak's slopes to `face`, and gives its ridge.
pub fn peak(
    foot: Pos2,
    height: f32,
    ground: Color32,
    snow: bool,
    mut face: impl FnMut([Pos2; 3], Color32),
) -> [Pos2; 7] {
    let at = |(x, y): (f32, f32)| foot + vec2(x, -y) * height;
    let ridge =
        [(-0.95, 0.0), (-0.52, 0.52), (-0.38, 0.46), (0.0, 1.0), (0.3, 0.62), (0.44, 0.6), (0.95, 0.0)];
    let ridge = ridge.map(at);
    let lit = ground.lerp_to_gamma(Color32::WHITE, if snow { 1.0 } else { 0.25 });
    let shaded = ground.lerp_to_gamma(ROCK, 0.5);
    // A fan from the foot of the spur that parts light from shade.
    for (step, slope) in ridge.windows(2).enumerate() {
        face([at((0.15, 0.0)), slope[0], slope[1]], if step < 3 { lit } else { shaded });
    }
    ridge
}

pub fn city(painter: &Painter, centre: Pos2, scale: f32, victory: bool) {
    let edge = Stroke::new((scale * 0.02).max(1.2), theme::INK);
    if victory {
        painter.circle(centre, scale * 0.15, theme::INK, Stroke::new(edge.width, theme::CARD));
        Icon::Star.paint(painter, Rect::from_center_size(centre, Vec2::splat(scale * 0.23)), theme::GOLD);
    } else {
        painter.circle(centre, scale * 0.095, theme::CARD, edge);
        painter.circle_filled(centre, scale * 0.045, theme::INK);
    }
}

/// A wall with battlements, just inside the hex.
pub fn fortification(painter: &Painter, centre: Pos2, scale: f32) {
    let wall: Vec<Pos2> = CORNERS.iter().map(|&corner| centre + corner * scale * 0.88).collect();
    let colour = Color32::from_rgb(66, 54, 42);
    for (at, &from) in wall.iter().enumerate() {
        let to = wall[(at + 1) % 6];
        let inward = -(to - from).normalized().rot90() * scale * 0.06;
        for along in [0.14, 0.38, 0.62, 0.86] {
            let foot = from.lerp(to, along);
            painter.line(vec![foot, foot + inward], Stroke::new(scale * 0.06, colour));
        }
    }
    painter.add(Shape::closed_line(wall, Stroke::new((scale * 0.026).max(1.0), colour)));
}

pub fn port(painter: &Painter, at: Pos2, radius: f32) {
    painter.circle(at, radius, Color32::from_rgb(30, 74, 96), Stroke::new(0.8, theme::CARD));
    Icon::Anchor.paint(painter, Rect::from_center_size(at, Vec2::splat(radius * 1.45)), Color32::WHITE);
}

pub fn beach(painter: &Painter, at: Pos2, radius: f32) {
    painter.circle(at, radius, Color32::from_rgb(252, 228, 130), Stroke::new(0.8, theme::INK));
    for y in [-0.25, 0.3] {
        let point =
            |step: i8| at + vec2(f32::from(step) / 9.0, y + (f32::from(step) * 1.05).cos() * 0.14) * radius;
        painter.line((-6..=6).map(point).collect(), Stroke::new((radius / 6.0).max(1.0), SEA_INK));
    }
}

/// Flakes near a hex's rim, where no counter hides them.
pub fn snow(painter: &Painter, centre: Pos2, scale: f32) {
    for (offset, size) in [(vec2(-0.13, -0.38), 0.13), (vec2(0.34, -0.12), 0.1), (vec2(-0.24, 0.12), 0.1)] {
        Icon::Snow.paint(
            painter,
            Rect::from_center_size(centre + offset * scale, Vec2::splat(size * scale)),
            Color32::WHITE,
        );
    }
}

/// A north point over a bar of 100 kilometres; `north` is one kilometre northward, on screen.
pub fn compass(painter: &Painter, at: Pos2, north: Vec2) {
    let (up, across) = (north.normalized(), north.normalized().rot90());
    let middle = at - vec2(22.0, 52.0);
    painter.circle_stroke(middle, 12.0, Stroke::new(0.8, SEA_INK));
    for (point, side) in
        [(up * 22.0, across), (-up * 17.0, -across), (across * 17.0, -up), (-across * 17.0, up)]
    {
        for (base, colour) in [(middle + side * 4.0, SEA_INK), (middle - side * 4.0, theme::CARD)] {
            painter.add(Shape::convex_polygon(vec![middle, middle + point, base], colour, Stroke::NONE));
        }
    }
    painter.text(middle + up * 31.0, egui::Align2::CENTER_CENTER, "N", theme::serif(14.0), SEA_INK);
    let bar = Rect::from_min_max(at - vec2(north.length() * 100.0, 4.0), at);
    painter.rect(bar, 0, theme::CARD, Stroke::new(1.0, SEA_INK), egui::StrokeKind::Outside);
    painter.rect_filled(bar.with_max_x(bar.center().x), 0, SEA_INK);
    painter.text(
        bar.right_top() - vec2(0.0, 2.0),
        egui::Align2::RIGHT_BOTTOM,
        "100 km",
        theme::italic(13.0),
        SEA_INK,
    );
}
