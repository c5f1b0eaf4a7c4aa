//! Relief, water, roads and works.

use egui::{Color32, Pos2, Vec2, vec2};

use super::{cover, landscape};
use crate::battle::{Cell, Field, Ground, Setup, Sides};
use crate::hex::Direction;
use crate::ui::geometry::{self, CORNERS};
use crate::ui::map::{GroundMesh, Width, border};
use crate::ui::theme;

const WATER: Color32 = Color32::from_rgb(134, 178, 204);
const BANK: Color32 = Color32::from_rgb(62, 110, 146);
const CONTOUR: Color32 = Color32::from_rgb(140, 92, 44);
const ROAD: Color32 = Color32::from_rgb(250, 241, 212);
const EARTH: Color32 = Color32::from_rgb(74, 48, 28);
const STONE: Color32 = Color32::from_rgb(214, 210, 200);

/// Higher ground is browner, and slopes are lit from the north-west.
pub fn relief(setup: &Setup) -> GroundMesh {
    let [low, high] = landscape::earth(setup.file.field.landscape, setup.file.weather);
    let (field, mut mesh) = (&setup.field, GroundMesh::backdrop(theme::PAPER));
    let tint = |height: f32, light: f32| {
        let colour = low.lerp_to_gamma(high, height / 2.0);
        colour.lerp_to_gamma(if light > 0.0 { Color32::WHITE } else { EARTH }, (light.abs() * 0.3).min(0.4))
    };
    for cell in field.cells() {
        let own = f32::from(field.tile(cell).height);
        let height = |side: usize| {
            let next = cell.step(Direction::ALL[side % 6]).filter(|&next| field.has(next));
            next.map_or(own, |next| field.tile(next).height.into())
        };
        mesh.shaded_hex(cell.coord(), own, height, tint);
    }
    mesh
}

/// Everything that lies on the relief.
pub fn terrain(setup: &Setup) -> GroundMesh {
    let (field, cells, mut mesh) = (&setup.field, setup.field.cells().iter(), GroundMesh::default());
    let cells: Vec<_> = cells.map(|cell| (cell, field.tile(cell))).collect();
    cells.iter().for_each(|&(cell, tile)| cover::underlay(&mut mesh, cell, tile.ground));
    contours(&mut mesh, field);
    for (cell, _) in &cells {
        mesh.ring(&geometry::corners(cell.coord(), 1.0), Width::points(0.8), theme::INK.gamma_multiply(0.13));
    }
    // Every edge is drawn before any middle, so that courses join cleanly.
    for (rim, colour) in [(0.05, BANK), (0.0, WATER)] {
        cells.iter().for_each(|&(cell, _)| water(&mut mesh, field, cell, rim, colour));
    }
    cells.iter().for_each(|&(cell, tile)| cover::cover(&mut mesh, cell, tile.ground, &setup.file.field));
    for (width, colour) in [(0.15, EARTH.gamma_multiply(0.85)), (0.1, ROAD)] {
        cells.iter().for_each(|&(cell, tile)| course(&mut mesh, field, cell, tile.road, width, colour));
    }
    for &(cell, _) in &cells {
        crossing(&mut mesh, field, cell);
        works(&mut mesh, field, cell);
    }
    cells.iter().for_each(|&(cell, _)| cover::weather(&mut mesh, cell, setup.file.weather));
    mesh
}

fn towards(side: Direction) -> Vec2 {
    (CORNERS[side as usize] + CORNERS[(side as usize + 1) % 6]) / 2.0
}

/// A straight line whose ends are smooth too.
fn bar(mesh: &mut GroundMesh, [from, to]: [Pos2; 2], width: f32, colour: Color32) {
    let half = vec2(from.distance(to), width) / 2.0;
    mesh.polygon(&cover::rectangle(from.lerp(to, 0.5), half, (to - from).angle()), colour);
}

fn contours(mesh: &mut GroundMesh, field: &Field) {
    for level in 1..=2 {
        for ring in
            border(field.cells().filter(|cell| field.tile(cell).height >= level).iter().map(Cell::coord))
        {
            let mut points: Vec<_> = ring.windows(2).map(|side| side[0].lerp(side[1], 0.5)).collect();
            for _ in 0..2 {
                let sides = points.iter().zip(points.iter().cycle().skip(1));
                points = sides.flat_map(|(&from, &to)| [from.lerp(to, 0.25), from.lerp(to, 0.75)]).collect();
            }
            mesh.ring(&points, Width::hexes(0.016 + 0.012 * f32::from(level)), CONTOUR);
        }
    }
}

/// A road or watercourse through a hex: a curve between two sides, or spokes to any other number.
fn course(mesh: &mut GroundMesh, field: &Field, cell: Cell, sides: Sides, width: f32, colour: Color32) {
    let (width, middle) = (Width::hexes(width), geometry::centre(cell.coord()));
    let mut ends: Vec<_> = sides.iter().map(|side| middle + towards(side) * 1.02).collect();
    // What reaches the edge of the field runs off it.
    if let ([only], true) = (&ends[..], field.around(cell).count() < 6) {
        ends.push(middle + (middle - *only));
    }
    if let [from, to] = ends[..] {
        let point = |share: f32| from.lerp(middle, share).lerp(middle.lerp(to, share), share);
        let curve: [Pos2; 9] = std::array::from_fn(|step| point(step as f32 / 8.0));
        mesh.line(&curve, width, colour);
    } else if !ends.is_empty() {
        ends.iter().for_each(|&end| mesh.line(&[middle, end], width, colour));
        mesh.disc(middle, width, colour);
    }
}

/// The sides by which the water in a hex flows on.
fn flow(field: &Field, cell: Cell) -> Sides {
    let is_river = |cell| matches!(field.tile(cell).ground, Ground::River | Ground::Ford | Ground::Bridge);
    let joins = |next| is_river(next) || (!is_river(cell) && field.tile(next).ground == Ground::Stream);
    let mut sides: Vec<_> =
        field.around(cell).filter(|&(_, next)| joins(next)).map(|(side, _)| side).collect();
    let mouth =
        field.around(cell).find(|&(_, next)| sides.len() == 1 && field.tile(next).ground == Ground::Sea);
    sides.extend(mouth.map(|(side, _)| side));
    sides.into_iter().collect()
}

fn water(mesh: &mut GroundMesh, field: &Field, cell: Cell, rim: f32, colour: Color32) {
    let width = match field.tile(cell).ground {
        Ground::River | Ground::Ford | Ground::Bridge => 0.56,
        Ground::Stream => 0.08,
        Ground::Sea => return mesh.polygon(&geometry::corners(cell.coord(), 1.02 + rim), colour),
        _ => return,
    };
    match flow(field, cell) {
        flow if flow.is_empty() => {
            mesh.disc(geometry::centre(cell.coord()), Width::hexes(0.6 + 2.0 * rim), colour)
        }
        flow => course(mesh, field, cell, flow, width + rim, colour),
    }
}

/// A bridge's deck, or a ford's stones.
fn crossing(mesh: &mut GroundMesh, field: &Field, cell: Cell) {
    let (tile, centre) = (field.tile(cell), geometry::centre(cell.coord()));
    let span = |sides: Sides| {
        let first = towards(sides.iter().next()?);
        Some(first - sides.iter().nth(1).map_or(-first, towards))
    };
    let across = span(tile.road).or(span(flow(field, cell)).map(Vec2::rot90)).unwrap_or(Vec2::X).normalized();
    match tile.ground {
        Ground::Bridge => {
            for (width, colour) in [(0.3, theme::INK), (0.2, ROAD)] {
                bar(mesh, [centre + across * 0.42, centre - across * 0.42], width, colour);
            }
        }
        Ground::Ford => {
            for (width, colour) in [(0.16, EARTH), (0.12, ROAD)] {
                for step in [-0.27, -0.09, 0.09, 0.27] {
                    mesh.disc(centre + across * step, Width::hexes(width), colour);
                }
            }
        }
        _ => {}
    }
}

/// A trench zigzags along the sides that it protects. A wall stands on its hexsides, open where a road passes.
fn works(mesh: &mut GroundMesh, field: &Field, cell: Cell) {
    let (tile, centre) = (field.tile(cell), geometry::centre(cell.coord()));
    for [from, to] in tile.trench.iter().map(|side| geometry::side(cell.coord(), side)) {
        let zigzag: [Pos2; 7] = std::array::from_fn(|step| {
            centre.lerp(from.lerp(to, step as f32 / 6.0), if step.is_multiple_of(2) { 0.84 } else { 0.97 })
        });
        mesh.line(&zigzag, Width::hexes(0.1), Color32::from_rgb(238, 214, 160));
        mesh.line(&zigzag, Width::hexes(0.05), EARTH);
    }
    for side in tile.wall.iter() {
        let [from, to] = geometry::side(cell.coord(), side);
        let lengths: &[[f32; 2]] =
            if tile.road.has(side) { &[[0.0, 0.25], [0.75, 1.0]] } else { &[[0.0, 1.0]] };
        for (width, colour) in [(0.14, theme::INK), (0.08, STONE)] {
            lengths
                .iter()
                .for_each(|shares| bar(mesh, shares.map(|share| from.lerp(to, share)), width, colour));
            [from, to].into_iter().for_each(|end| mesh.disc(end, Width::hexes(width + 0.04), colour));
        }
    }
}
