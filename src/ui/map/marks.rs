//! Ways to mark a map. Whatever covers hexes lies under the counters, arrows over them, and tags over the names.

use egui::{Color32, Pos2, Rect, Shape, Stroke, StrokeKind, Vec2, vec2};

use super::{Canvas, Layer, Scale, lines};
use crate::ui::theme;

/// Why hexes are highlighted. Each has its own shape as well as its own colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Highlight {
    /// Where something may go: bright, with a gold rim.
    Reach,
    /// What may be attacked: red, with marks at the corners.
    Target,
    /// The one chosen: a heavy gold rim.
    Chosen,
}

impl<S: Scale> Canvas<S> {
    /// A hex's corners on screen; a `size` under 1 draws them in.
    pub fn corners(&self, hex: S::Hex, size: f32) -> Vec<Pos2> {
        self.lens.outline(self.scenario.coord(hex), size)
    }

    fn centres(&self, hexes: &[S::Hex]) -> Vec<Pos2> {
        hexes.iter().map(|&hex| self.centre(hex)).collect()
    }

    fn border(&self, hexes: S::Hexes) -> Vec<Vec<Pos2>> {
        lines::border(hexes.into_iter().map(|hex| self.scenario.coord(hex)))
    }

    pub fn light(&mut self, hexes: S::Hexes, light: Highlight) {
        let (ground, width) = (self.layer(Layer::Ground), (self.lens.scale * 0.035).clamp(2.0, 5.0));
        let (fill, rim, width) = match light {
            Highlight::Reach => (Color32::from_rgb(255, 254, 236).gamma_multiply(0.45), theme::GOLD, width),
            Highlight::Target => (Color32::from_rgb(226, 50, 30).gamma_multiply(0.16), theme::DANGER, width),
            Highlight::Chosen => (theme::GOLD.gamma_multiply(0.4), theme::GOLD, width * 1.7),
        };
        let edge = Stroke::new(width + 1.6, theme::INK.gamma_multiply(0.7));
        for hex in hexes {
            let corners = self.corners(hex, 0.93);
            ground.add(Shape::convex_polygon(corners.clone(), fill, edge));
            for &corner in corners.iter().filter(|_| light == Highlight::Target) {
                let inward = (self.centre(hex) - corner) * 0.3;
                let barb =
                    vec![corner + inward.rot90() * 0.5, corner + inward, corner - inward.rot90() * 0.5];
                ground.add(Shape::convex_polygon(barb, rim, Stroke::new(1.0, theme::CARD)));
            }
            ground.add(Shape::closed_line(corners, Stroke::new(width, rim)));
        }
    }

    /// Lays a translucent colour over hexes, or over the middle of each if `size` is under 1.
    pub fn tint(&self, hexes: S::Hexes, colour: Color32, size: f32) {
        let fill = |hex| Shape::convex_polygon(self.corners(hex, size), colour, Stroke::NONE);
        self.layer(Layer::Ground).extend(hexes.into_iter().map(fill));
    }

    /// Rules slanting lines over hexes, for what must not be told by colour alone.
    pub fn hatch(&self, hexes: S::Hexes, colour: Color32) {
        for corners in hexes.into_iter().map(|hex| self.corners(hex, 1.0)) {
            // Parallel to the diagonal from corner 0 to corner 3, on both sides of it.
            let lines = [0.125, 0.375, 0.625, 0.875].into_iter().flat_map(|share| {
                [(1, 2), (5, 4)].map(|(near, far)| {
                    vec![corners[0].lerp(corners[near], share), corners[3].lerp(corners[far], share)]
                })
            });
            self.layer(Layer::Ground).extend(lines.map(|line| Shape::line(line, Stroke::new(1.5, colour))));
        }
    }

    /// Draws a line round a region, just inside it.
    pub fn outline(&self, hexes: S::Hexes, stroke: Stroke) {
        self.outline_inside(hexes, stroke.width / self.lens.scale, &[stroke]);
    }

    /// Draws lines round a region, one over another, so many hexes inside its edge.
    pub fn outline_inside(&self, hexes: S::Hexes, by: f32, strokes: &[Stroke]) {
        for chain in self.border(hexes) {
            let lines = strokes.iter().map(|&stroke| lines::outline(self.lens, &chain, by, stroke));
            self.layer(Layer::Ground).extend(lines);
        }
    }

    /// A string of beads round a region, which is like no feature of the ground.
    pub fn dotted_outline(&self, hexes: S::Hexes, colour: Color32) {
        let gap = self.lens.scale / 5.2;
        for chain in self.border(hexes) {
            let points: Vec<Pos2> = chain.iter().map(|&point| self.lens.to_screen(point)).collect();
            for (colour, radius) in [(theme::INK, 0.36), (colour, 0.23)] {
                self.layer(Layer::Ground).extend(Shape::dotted_line(&points, colour, gap, gap * radius));
            }
        }
    }

    pub fn dashed_outline(&self, hexes: S::Hexes, stroke: Stroke) {
        self.border(hexes).iter().for_each(|chain| self.dashes(chain, stroke, [0.14, 0.1]));
    }

    /// A broken line through points of the plane, with the lengths of its dashes and gaps in hexes.
    pub fn dashes(&self, chain: &[Pos2], stroke: Stroke, lengths: [f32; 2]) {
        let points: Vec<Pos2> = chain.iter().map(|&point| self.lens.to_screen(point)).collect();
        let [dash, gap] = lengths.map(|length| length * self.lens.scale);
        self.layer(Layer::Ground).extend(Shape::dashed_line(&points, stroke, dash, gap));
    }

    /// A dotted line through the centres of hexes, under the counters.
    pub fn dotted_path(&self, hexes: &[S::Hex], colour: Color32) {
        let (points, gap) = (self.centres(hexes), self.lens.scale / 8.0);
        for (colour, radius) in [(theme::CARD, 0.42), (colour, 0.3)] {
            self.layer(Layer::Ground).extend(Shape::dotted_line(&points, colour, gap, gap * radius));
        }
    }

    /// A line over the counters, with a pale rim to be seen on any ground.
    pub fn line(&self, points: Vec<Pos2>, colour: Color32) {
        let width = (self.lens.scale * 0.055).clamp(2.0, 5.0);
        self.layer(Layer::Counters).extend([
            Shape::line(points.clone(), Stroke::new(width + 2.0, theme::CARD)),
            Shape::line(points, Stroke::new(width, colour)),
        ]);
    }

    /// A thin arrow under the counters, from a dot: a move that has been made.
    pub fn trail(&self, hexes: &[S::Hex], colour: Color32) {
        self.trail_through(self.centres(hexes), colour);
    }

    /// The same, through points on screen.
    pub fn trail_through(&self, mut points: Vec<Pos2>, colour: Color32) {
        let scale = self.lens.scale;
        let [.., before, end] = &mut points[..] else { return };
        let way = (*end - *before).normalized() * scale;
        *end -= way * 0.42;
        let head = vec![*end + way.rot90() * 0.1, *end + way * 0.17, *end - way.rot90() * 0.1];
        self.line_between_names(Layer::Ground, &points, Stroke::new(scale * 0.05 + 2.0, theme::CARD));
        self.layer(Layer::Ground).extend([
            Shape::convex_polygon(head, colour, Stroke::new(1.0, theme::CARD)),
            Shape::circle_filled(points[0], scale * 0.06, colour),
        ]);
        self.line_between_names(Layer::Ground, &points, Stroke::new(scale * 0.05, colour));
    }

    /// A line with a gap wherever it would cross a name.
    fn line_between_names(&self, layer: Layer, points: &[Pos2], stroke: Stroke) {
        let steps = points.windows(2).flat_map(|leg| {
            let count = (leg[0].distance(leg[1]) / 3.0).clamp(1.0, 400.0) as u16;
            (0..count).map(move |step| leg[0].lerp(leg[1], f32::from(step) / f32::from(count)))
        });
        let near: Vec<_> =
            self.names.iter().filter(|name| name.intersects(Rect::from_points(points).expand(2.0))).collect();
        let fine: Vec<_> = steps.chain(points.last().copied()).collect();
        let runs = fine.split(|&point| near.iter().any(|name| name.expand(1.0).contains(point)));
        self.layer(layer)
            .extend(runs.filter(|run| run.len() > 1).map(|run| Shape::line(run.to_vec(), stroke)));
    }

    /// A heavy ring, under the names.
    pub fn ring(&self, centre: Pos2, radius: f32) {
        self.layer(Layer::Counters).extend([
            Shape::circle_stroke(centre, radius - 1.5, Stroke::new(7.0, theme::CARD)),
            Shape::circle_stroke(centre, radius, Stroke::new(4.0, theme::INK)),
        ]);
    }

    /// An arrow through the centres of hexes; the first is where it starts.
    pub fn path(&self, hexes: &[S::Hex], colour: Color32) {
        self.shaft(self.centres(hexes), [0.24, 0.04], 0.06, colour, Layer::Counters);
    }

    /// A broad arrow from one hex at another, clear of the counters in both. A long one is bowed.
    pub fn arrow(&self, from: S::Hex, to: S::Hex, colour: Color32) {
        self.broad_arrow(from, to, colour, 0.06);
    }

    /// The same, so many hexes wide if it is a long one.
    pub fn broad_arrow(&self, from: S::Hex, to: S::Hex, colour: Color32, width: f32) {
        let (start, end) = (self.centre(from), self.centre(to));
        if start.distance(end) < 1.5 * self.lens.scale {
            // It keeps below the name of whichever hex is the upper.
            let ends = match (end.y - start.y) / self.lens.scale {
                ..-0.1 => [0.24, 0.46],
                ..0.1 => [0.35, 0.33],
                _ => [0.46, 0.22],
            };
            return self.shaft(vec![start, end], ends, 0.1, colour, Layer::Counters);
        }
        let bend = start.lerp(end, 0.5) + (end - start).rot90() * 0.16;
        let point = |share: f32| start.lerp(bend, share).lerp(bend.lerp(end, share), share);
        let margin = 0.4 * self.lens.scale / start.distance(end);
        let shares = (0..=16_u8).map(|step| egui::lerp(margin..=1.0 - 2.0 * margin, f32::from(step) / 16.0));
        // All but its head passes under the counters on the way.
        self.shaft(
            shares.chain([1.0 - margin]).map(point).collect(),
            [0.0, 0.0],
            width,
            colour,
            Layer::Ground,
        );
    }

    /// An arrow `width` hexes wide along `points`, drawn in at its tail and its tip by so many hexes.
    fn shaft(&self, mut points: Vec<Pos2>, [tail, tip]: [f32; 2], width: f32, colour: Color32, layer: Layer) {
        points.dedup();
        let (scale, count) = (self.lens.scale, points.len());
        if count < 2 {
            return;
        }
        let (first, last) =
            ((points[1] - points[0]).normalized(), (points[count - 1] - points[count - 2]).normalized());
        let (width, length) = (width * scale, (0.13 + width * 0.8) * scale);
        let tip = points[count - 1] - last * tip * scale;
        let neck = tip - last * length;
        points[0] += first * tail * scale;
        points[count - 1] = neck + last;
        let rim = if theme::is_light(colour) { theme::INK } else { theme::CARD };
        let head = vec![neck + last.rot90() * length * 0.62, tip, neck - last.rot90() * length * 0.62];
        self.line_between_names(layer, &points, Stroke::new(width + 2.4, rim));
        self.layer(Layer::Counters).add(Shape::convex_polygon(head, colour, Stroke::new(1.2, rim)));
        self.line_between_names(layer, &points, Stroke::new(width, colour));
    }

    /// A figure or a few words on a tab. `centre` places it, given its size.
    pub fn tag_at(
        &self,
        layer: Layer,
        centre: impl FnOnce(Vec2) -> Pos2,
        text: &str,
        fill: Color32,
        ink: Color32,
    ) {
        let font = theme::bold(theme::zoomed_size((self.lens.scale * S::TAG_SIZE).clamp(11.0, 20.0)));
        let painter = self.layer(layer);
        let text = painter.layout_no_wrap(text.to_owned(), font, ink);
        let size = text.size() + vec2(7.0, 1.0);
        let rect = Rect::from_center_size(centre(size), size);
        painter.rect(rect, 3, fill, Stroke::new(1.0, theme::INK), StrokeKind::Outside);
        painter.galley(rect.center() - text.size() / 2.0, text, ink);
    }
}
