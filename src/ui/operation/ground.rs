//! How an operation's ground looks.

use std::sync::Arc;

use egui::{Color32, Pos2, Rect, Stroke, StrokeKind, Vec2, vec2};

use super::scale::{Canvas, Position};
use crate::operation::{Ground, Hex, Hexes, Map, Operation, Settlement, course};
use crate::side::Side;
use crate::ui::geometry::{self, CORNERS};
use crate::ui::kit::{self, Icon};
use crate::ui::map::{GroundMesh, Layer, Width};
use crate::ui::theme;

const WATER: Color32 = Color32::from_rgb(112, 164, 198);
const BANK: Color32 = Color32::from_rgb(62, 110, 146);
const EARTH: Color32 = Color32::from_rgb(96, 66, 40);
const ROAD: Color32 = Color32::from_rgb(252, 244, 220);
const TREES: Color32 = Color32::from_rgb(96, 130, 78);

pub fn centre(hex: Hex) -> Pos2 {
    geometry::centre(hex.coord())
}

pub fn bounds(hexes: Hexes) -> Rect {
    geometry::bounds(hexes.iter().map(Hex::coord))
}

/// The part of the map that either side can enter.
pub fn sector(map: &Map) -> Rect {
    let open = map.land - map.closed.nationalist - map.closed.republican;
    bounds(if open.is_empty() { map.all } else { open }).expand(1.4).intersect(bounds(map.all))
}

/// A line through hexes, with its corners rounded.
pub fn smooth(hexes: &[Hex]) -> Vec<Pos2> {
    let mut points: Vec<_> = hexes.iter().map(|&hex| centre(hex)).collect();
    for _ in 0..2 {
        let cut = points.windows(2).flat_map(|leg| [leg[0].lerp(leg[1], 0.25), leg[0].lerp(leg[1], 0.75)]);
        points = points.first().copied().into_iter().chain(cut).chain(points.last().copied()).collect();
    }
    points.dedup();
    points
}

/// The baked ground of one operation.
pub struct Sheet {
    relief: Arc<GroundMesh>,
    features: Arc<GroundMesh>,
}

fn height(map: &Map, hex: Hex) -> f32 {
    [0.0, 0.7, 0.5, 1.7, 2.8][map[hex].ground as usize]
}

/// Higher ground is browner, and slopes are lit from the north-west.
fn relief(map: &Map) -> GroundMesh {
    let mut mesh = GroundMesh::backdrop(theme::PAPER);
    let tint = |height: f32, light: f32| {
        let colour =
            Color32::from_rgb(232, 226, 190).lerp_to_gamma(Color32::from_rgb(186, 156, 112), height / 2.8);
        colour.lerp_to_gamma(if light > 0.0 { Color32::WHITE } else { EARTH }, (light.abs() * 0.2).min(0.3))
    };
    for hex in map.all {
        if !map.land.contains(hex) {
            mesh.face(&geometry::corners(hex.coord(), 1.0), theme::SEA);
            continue;
        }
        let own = height(map, hex);
        let beyond = |side: usize| map[hex].neighbours[side % 6].map_or(own, |next| height(map, next));
        mesh.shaded_hex(hex.coord(), own, beyond, tint);
    }
    mesh
}

fn features(rules: &Operation) -> GroundMesh {
    let (map, mut mesh) = (&rules.map, GroundMesh::default());
    for hex in map.land {
        mesh.ring(&geometry::corners(hex.coord(), 1.0), Width::points(0.7), theme::INK.gamma_multiply(0.12));
        let at = |x: f32, y: f32| centre(hex) + vec2(x, y);
        let mut peak = |x: f32, y: f32, size: f32| {
            mesh.line(
                &[at(x - size, y + size * 0.6), at(x, y - size * 0.6), at(x + size, y + size * 0.6)],
                Width::hexes(0.03),
                EARTH.gamma_multiply(0.6),
            );
        };
        match map[hex].ground {
            Ground::Open => {}
            Ground::Rough => [(-0.2, -0.14), (0.2, -0.04), (-0.04, 0.2)]
                .into_iter()
                .for_each(|(x, y)| mesh.disc(at(x, y), Width::hexes(0.05), EARTH.gamma_multiply(0.35))),
            Ground::Woods => CORNERS.iter().for_each(|&corner| {
                mesh.disc(centre(hex) + corner * 0.52, Width::hexes(0.24), TREES.gamma_multiply(0.7))
            }),
            Ground::Hills => [(-0.15, 0.08), (0.16, -0.08)].into_iter().for_each(|(x, y)| peak(x, y, 0.13)),
            Ground::Mountains => {
                [(-0.2, 0.14), (0.0, -0.14), (0.22, 0.14)].into_iter().for_each(|(x, y)| peak(x, y, 0.18))
            }
        }
    }
    for (rim, colour) in [(1.4, BANK), (0.0, WATER)] {
        for river in &map.rivers {
            mesh.line(
                &smooth(&course(&river.course)),
                Width::hexes(if river.wide { 0.36 } else { 0.07 }).plus(rim),
                colour,
            );
        }
    }
    for (rim, colour) in [(1.6, EARTH.gamma_multiply(0.85)), (0.0, ROAD)] {
        rules
            .file
            .map
            .roads
            .iter()
            .for_each(|road| mesh.line(&smooth(&course(road)), Width::hexes(0.06).plus(rim), colour));
    }
    for place in &map.places {
        let houses = [
            (-0.09, 0.03),
            (0.09, -0.05),
            (0.06, 0.15),
            (-0.12, -0.16),
            (0.25, 0.08),
            (-0.26, 0.12),
            (0.1, -0.24),
            (-0.1, 0.25),
        ];
        let count = match place.kind {
            Settlement::Landmark => 0,
            Settlement::Village => 2,
            Settlement::Town => 5,
            Settlement::City => 8,
        };
        for &(x, y) in &houses[..count] {
            let house = Rect::from_center_size(centre(place.at) + vec2(x, y), Vec2::splat(0.14));
            mesh.polygon(
                &[house.left_top(), house.right_top(), house.right_bottom(), house.left_bottom()],
                Color32::from_rgb(128, 58, 44),
            );
        }
    }
    for hex in map.closed.nationalist | map.closed.republican {
        mesh.face(&geometry::corners(hex.coord(), 1.0), theme::PAPER.gamma_multiply(0.5));
        for shift in [-0.22, 0.0, 0.22] {
            let ends = [vec2(shift - 0.25, shift + 0.25), vec2(shift + 0.25, shift - 0.25)];
            mesh.line(&ends.map(|end| centre(hex) + end), Width::points(1.0), theme::INK.gamma_multiply(0.2));
        }
    }
    mesh
}

impl Sheet {
    pub fn new(rules: &Operation) -> Self {
        Self { relief: Arc::new(relief(&rules.map)), features: Arc::new(features(rules)) }
    }

    pub fn paint(&self, canvas: &mut Canvas, position: &Position) {
        let rules = Arc::clone(&canvas.scenario);
        let (map, scale, painter) = (&rules.map, canvas.lens.scale, canvas.layer(Layer::Ground));
        canvas.draw_mesh(Layer::Ground, &self.relief);
        canvas.draw_mesh(Layer::Ground, &self.features);
        let holder =
            |hex| if position.nationalist.contains(hex) { Side::Nationalist } else { Side::Republican };
        for side in Side::BOTH.into_iter().filter(|_| !rules.file.open_war) {
            let own = map.land.filter(|hex| holder(hex) == side);
            let edge = own & map.beside(map.land - own);
            canvas.tint(edge, theme::side(side).gamma_multiply(0.13), 1.0);
            for (hex, next) in edge.iter().flat_map(|hex| {
                map.around(hex).filter(|&next| !own.contains(next)).map(move |next| (hex, next))
            }) {
                let Some(way) = hex.coord().direction_to(next.coord()) else { continue };
                let ends = geometry::side(hex.coord(), way)
                    .map(|end| canvas.lens.to_screen(end.lerp(centre(hex), 0.06)));
                painter.line_segment(ends, Stroke::new((scale * 0.06).clamp(1.5, 4.0), theme::side(side)));
            }
        }
        for hex in map.bridges & (map.wide_rivers | position.bridges_down) {
            let span = Rect::from_center_size(canvas.centre(hex), Vec2::splat(scale * 0.36));
            painter.rect(span, 2, ROAD, Stroke::new(1.5, theme::INK), StrokeKind::Outside);
            if position.bridges_down.contains(hex) {
                Icon::Close.paint(&painter, span, theme::DANGER);
            }
        }
        for place in map.objectives() {
            let badge = Rect::from_center_size(
                canvas.centre(place.at) + vec2(-0.38, -0.36) * scale,
                Vec2::splat((scale * 0.3).max(8.0)),
            );
            let (side, painter) = (holder(place.at), canvas.layer(Layer::Counters));
            let corners = if side == Side::Nationalist { 0.0 } else { badge.width() / 2.0 };
            painter.rect(
                badge,
                corners,
                theme::side(side),
                Stroke::new(1.2, theme::GOLD),
                StrokeKind::Outside,
            );
            Icon::Star.paint(&painter, badge.shrink(1.5), theme::GOLD);
        }
        paint_names(canvas, map);
    }
}

/// Each name goes where it covers least; the objectives choose first.
fn paint_names(canvas: &mut Canvas, map: &Map) {
    let (scale, painter) = (canvas.lens.scale, canvas.layer(Layer::Labels));
    let size = theme::zoomed_size((scale * 0.34).clamp(11.0, 20.0));
    let mut places: Vec<_> = map
        .places
        .iter()
        .filter(|place| canvas.lens.shows(place.at.coord()) && (place.points > 0 || scale > 24.0))
        .collect();
    places.sort_by_key(|place| std::cmp::Reverse(place.points));
    for place in places {
        let font = if place.points > 0 { theme::serif(size) } else { theme::italic(size) };
        // A line may be as long as the longest word, so that none is broken.
        let longest = place.name.split(' ').map(|word| word.chars().count()).max().unwrap_or(0);
        let text =
            painter.layout(place.name.clone(), font, theme::INK, size * (0.7 * longest as f32).max(6.5));
        let (aside, under) = (text.size().x / 2.0 + 0.46 * scale, text.size().y / 2.0 + 0.36 * scale);
        let rects = [vec2(0.0, under), vec2(aside, 0.0), vec2(-aside, 0.0), vec2(0.0, -under)]
            .map(|spot| Rect::from_center_size(canvas.centre(place.at) + spot, text.size()));
        let covered = |rect: &Rect| {
            let overlap = |other: &Rect| rect.intersect(*other).size().max(Vec2::ZERO);
            let area = |other: &Rect| overlap(other).x * overlap(other).y;
            (canvas.counters.iter().map(|it| area(&it.1)).sum::<f32>()
                + 3.0 * canvas.names.iter().map(area).sum::<f32>()) as u32
        };
        let Some(rect) = rects.into_iter().min_by_key(covered) else { continue };
        // A name that would hide a counter goes under it instead.
        let layer = if covered(&rect) as f32 > rect.area() * 0.15 { Layer::Features } else { Layer::Labels };
        kit::halo_text(&canvas.layer(layer), rect.min, text, theme::INK, theme::PAPER);
        canvas.names.push(rect);
    }
    for river in map.rivers.iter().filter(|_| scale > 24.0) {
        let (hexes, text) =
            (course(&river.course), painter.layout_no_wrap(river.name.clone(), theme::italic(size), BANK));
        let mut spots = hexes
            .iter()
            .skip(hexes.len() * 2 / 3)
            .map(|&hex| Rect::from_center_size(canvas.centre(hex), text.size()));
        if let Some(rect) = spots.find(|rect| !canvas.names.iter().any(|name| name.intersects(*rect))) {
            kit::halo_text(&canvas.layer(Layer::Features), rect.min, text, BANK, theme::PAPER);
        }
    }
}
