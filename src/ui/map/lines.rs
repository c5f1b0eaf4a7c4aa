//! Lines along hexsides, on the plane.

use std::collections::HashSet;

use egui::{Pos2, Shape, Stroke, Vec2};

use super::Lens;
use crate::hex::{Coord, Direction};
use crate::ui::geometry;

/// The rings round some hexes, each clockwise.
pub fn border(hexes: impl IntoIterator<Item = Coord>) -> Vec<Vec<Pos2>> {
    let hexes: Vec<Coord> = hexes.into_iter().collect();
    let within: HashSet<Coord> = hexes.iter().copied().collect();
    let sides = hexes.iter().flat_map(|&hex| Direction::ALL.map(|side| (hex, side)));
    let open = sides.filter(|&(hex, side)| !within.contains(&hex.step(side)));
    chains(open.map(|(hex, side)| geometry::side(hex, side)).collect())
}

/// Joins hexsides end to start into as few lines as it can. A ring ends where it began.
pub fn chains(mut sides: Vec<[Pos2; 2]>) -> Vec<Vec<Pos2>> {
    let meets = |a: Pos2, b: Pos2| a.distance_sq(b) < 1e-4;
    let mut chains = Vec::new();
    while let Some(first) = sides.pop() {
        let mut chain = first.to_vec();
        while let Some(at) = sides.iter().position(|side| meets(side[0], chain[chain.len() - 1])) {
            chain.push(sides.swap_remove(at)[1]);
        }
        while let Some(at) = sides.iter().position(|side| meets(side[1], chain[0])) {
            chain.insert(0, sides.swap_remove(at)[0]);
        }
        chains.push(chain);
    }
    chains
}

/// A chain moved `by` hexes towards the hexes that it runs round.
pub fn inset(chain: &[Pos2], by: f32) -> Vec<Pos2> {
    (0..chain.len()).map(|at| chain[at] - mitre(chain, at) * by).collect()
}

/// An inset chain on screen.
pub fn outline(lens: Lens, chain: &[Pos2], by: f32, stroke: Stroke) -> Shape {
    let mut points: Vec<Pos2> = inset(chain, by).into_iter().map(|point| lens.to_screen(point)).collect();
    if is_ring(chain) {
        points.pop();
        return Shape::closed_line(points, stroke);
    }
    Shape::line(points, stroke)
}

fn is_ring(points: &[Pos2]) -> bool {
    matches!(points, [first, _, .., last] if first.distance_sq(*last) < 1e-4)
}

/// The way from a point of a line to its edge, were it two wide: longer at a bend, but never twice as long.
pub fn mitre(points: &[Pos2], at: usize) -> Vec2 {
    let (last, is_ring) = (points.len() - 1, is_ring(points));
    let normal = |from: usize| (points[from + 1] - points[from]).normalized().rot90();
    let before = at.checked_sub(1).unwrap_or(if is_ring { last - 1 } else { 0 });
    let after = if at == last && is_ring { 0 } else { at.min(last - 1) };
    let mean = (normal(before) + normal(after)) / 2.0;
    mean / mean.length_sq().max(0.25)
}
