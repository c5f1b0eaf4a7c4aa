//! What the counters of every scale have in common: their shape, rings and markers.

use egui::{Color32, CornerRadius, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, Vec2, vec2};

use super::Scale;
use crate::side::Side;
use crate::ui::kit::Icon;
use crate::ui::theme::{self, PRINT};

/// A counter on a map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Counter<Hex, Unit, Status> {
    pub unit: Unit,
    pub hex: Hex,
    pub status: Status,
}

pub type CounterOf<S> = Counter<<S as Scale>::Hex, <S as Scale>::Unit, <S as Scale>::Status>;

/// The corners of a side's counters.
pub fn rounding(rect: Rect, side: Side) -> CornerRadius {
    CornerRadius::from(match side {
        Side::Nationalist => 0.0,
        Side::Republican => rect.size().min_elem() * 0.2,
    })
}

/// A band of colour round a counter, to be painted before it.
pub fn ring(painter: &Painter, rect: Rect, side: Side, colour: Color32, width: f32) {
    let rect = rect.expand(width);
    painter.rect(rect, rounding(rect, side), colour, Stroke::new(0.8, theme::INK), StrokeKind::Outside);
}

pub fn strike_out(painter: &Painter, rect: Rect) {
    for stroke in [Stroke::new(6.0, theme::CARD), Stroke::new(3.5, theme::INK)] {
        painter.line_segment([rect.left_top(), rect.right_bottom()], stroke);
        painter.line_segment([rect.left_bottom(), rect.right_top()], stroke);
    }
}

/// A status marker on a counter. No two have the same shape.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Marker {
    Moved,
    Spent,
    Fought,
    Veteran,
    Elite,
    Limited,
    Unsupplied,
    Isolated,
}

impl Marker {
    pub fn paint(self, painter: &Painter, at: Pos2, radius: f32) {
        let point = |x: f32, y: f32| at + vec2(x, y) * radius;
        let square = |size: f32| Rect::from_center_size(at, Vec2::splat(radius * size));
        let (edge, pen) = (Stroke::new(0.9, theme::INK), Stroke::new((radius * 0.3).max(1.2), theme::INK));
        let disc = |fill| _ = painter.circle(at, radius, fill, edge);
        let line = |points: &[(f32, f32)], pen| {
            _ = painter.line(points.iter().map(|&(x, y)| point(x, y)).collect(), pen)
        };
        let chevron = |y: f32| {
            line(&[(-0.62, y + 0.3), (0.0, y - 0.3), (0.62, y + 0.3)], Stroke::new(pen.width, theme::GOLD))
        };
        match self {
            Self::Moved => {
                disc(PRINT);
                line(&[(-0.22, -0.52), (0.33, 0.0), (-0.22, 0.52)], pen);
            }
            Self::Spent => {
                painter.circle(at, radius, theme::INK, Stroke::new(0.9, PRINT));
                Icon::Check.paint(painter, square(1.35), PRINT);
            }
            Self::Fought => Icon::Star.paint(painter, square(1.5), theme::GOLD),
            Self::Veteran => chevron(0.0),
            Self::Elite => [-0.33, 0.33].into_iter().for_each(chevron),
            Self::Limited => {
                disc(theme::GOLD);
                let rim = (0..=8_u8)
                    .map(|step| at + Vec2::angled(f32::from(step) * std::f32::consts::PI / 8.0) * radius);
                painter.add(Shape::convex_polygon(rim.collect(), theme::INK, Stroke::NONE));
                painter.circle_stroke(at, radius, Stroke::new(0.9, theme::GOLD));
            }
            Self::Unsupplied => {
                disc(Color32::from_rgb(255, 168, 56));
                [-0.48, 0.48].into_iter().for_each(|y| line(&[(-0.48, y), (0.48, -y)], pen));
            }
            Self::Isolated => {
                let corners = vec![point(0.0, -1.4), point(1.35, 1.0), point(-1.35, 1.0)];
                painter.add(Shape::convex_polygon(corners, Color32::from_rgb(255, 232, 70), edge));
                line(&[(0.0, -0.55), (0.0, 0.25)], pen);
                painter.circle_filled(point(0.0, 0.62), pen.width * 0.6, theme::INK);
            }
        }
    }
}
