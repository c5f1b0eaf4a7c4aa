//! What the counters of every scale have in common: their shape, rings, symbols and markers.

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

/// A counter that has done all it can is paler.
pub fn faded(colour: Color32, spent: bool) -> Color32 {
    if spent { colour.lerp_to_gamma(Color32::from_gray(150), 0.5) } else { colour }
}

/// A blank counter on its shadow.
pub fn paint_body(painter: &Painter, rect: Rect, side: Side, spent: bool) {
    let shadow = rect.translate(vec2(0.6, 1.0) * (rect.width() * 0.05).min(3.0));
    painter.rect_filled(shadow, rounding(rect, side), Color32::from_black_alpha(105));
    painter.rect_filled(rect, rounding(rect, side), faded(theme::side(side), spent));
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

/// Draws in a rectangle that runs from −1 to 1 each way.
pub struct SymbolPainter<'a> {
    painter: &'a Painter,
    rect: Rect,
    stroke: Stroke,
}

impl<'a> SymbolPainter<'a> {
    pub fn new(painter: &'a Painter, rect: Rect, width: f32, colour: Color32) -> Self {
        Self { painter, rect, stroke: Stroke::new(width, colour) }
    }

    fn at(&self, &(x, y): &(f32, f32)) -> Pos2 {
        self.rect.center() + vec2(x, y) * self.rect.size() / 2.0
    }

    pub fn line(&self, points: &[(f32, f32)]) {
        self.painter.line(points.iter().map(|point| self.at(point)).collect(), self.stroke);
    }

    pub fn fill(&self, points: &[(f32, f32)]) {
        let points = points.iter().map(|point| self.at(point)).collect();
        self.painter.add(Shape::convex_polygon(points, self.stroke.color, Stroke::NONE));
    }

    pub fn dot(&self, at: (f32, f32), radius: f32) {
        self.painter.circle_filled(self.at(&at), radius * self.rect.height() / 2.0, self.stroke.color);
    }

    pub fn frame(&self, top: f32, bottom: f32, round: bool) {
        let rect = Rect::from_two_pos(self.at(&(-1.0, top)), self.at(&(1.0, bottom)));
        let corners = if round { rect.height() / 2.0 } else { 0.0 };
        self.painter.rect_stroke(rect, corners, self.stroke, StrokeKind::Middle);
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
    pub fn used(spent: bool, moved: bool) -> Option<Self> {
        if spent { Some(Self::Spent) } else { moved.then_some(Self::Moved) }
    }

    pub fn paint(self, painter: &Painter, at: Pos2, radius: f32) {
        let point = |x: f32, y: f32| at + vec2(x, y) * radius;
        let square = |size: f32| Rect::from_center_size(at, Vec2::splat(radius * size));
        let symbols = |colour| SymbolPainter::new(painter, square(2.0), (radius * 0.3).max(1.2), colour);
        let (edge, ink) = (Stroke::new(0.9, theme::INK), symbols(theme::INK));
        let disc = |fill| _ = painter.circle(at, radius, fill, edge);
        let chevron =
            |y: f32| symbols(theme::GOLD).line(&[(-0.62, y + 0.3), (0.0, y - 0.3), (0.62, y + 0.3)]);
        match self {
            Self::Moved => {
                disc(PRINT);
                ink.line(&[(-0.22, -0.52), (0.33, 0.0), (-0.22, 0.52)]);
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
                [-0.48, 0.48].into_iter().for_each(|y| ink.line(&[(-0.48, y), (0.48, -y)]));
            }
            Self::Isolated => {
                let corners = vec![point(0.0, -1.4), point(1.35, 1.0), point(-1.35, 1.0)];
                painter.add(Shape::convex_polygon(corners, Color32::from_rgb(255, 232, 70), edge));
                ink.line(&[(0.0, -0.55), (0.0, 0.25)]);
                painter.circle_filled(point(0.0, 0.62), ink.stroke.width * 0.6, theme::INK);
            }
        }
    }
}
