//! Where hexes lie on the plane: pointy top, Y down, one unit between neighbours (rule 1.5).

use egui::{Pos2, Rect, Vec2, pos2, vec2};

use crate::hex::{Coord, Direction};

/// From one row's centres to the next.
pub const ROW: f32 = 0.866_025_4;
/// From a hex's centre to a corner.
pub const RADIUS: f32 = 0.577_350_3;

/// From a hex's centre to its corners, clockwise; side `n` of [`Direction::ALL`] runs from corner `n`.
pub const CORNERS: [Vec2; 6] = [
    vec2(0.5, -RADIUS / 2.0),
    vec2(0.5, RADIUS / 2.0),
    vec2(0.0, RADIUS),
    vec2(-0.5, RADIUS / 2.0),
    vec2(-0.5, -RADIUS / 2.0),
    vec2(0.0, -RADIUS),
];

pub fn centre(hex: Coord) -> Pos2 {
    pos2(f32::from(hex.number) + f32::from(hex.row) / 2.0, f32::from(hex.row) * ROW)
}

/// A hex's corners; a `size` under 1 draws them in.
pub fn corners(hex: Coord, size: f32) -> [Pos2; 6] {
    CORNERS.map(|corner| centre(hex) + corner * size)
}

/// The two ends of a hexside, clockwise.
pub fn side(hex: Coord, direction: Direction) -> [Pos2; 2] {
    [0, 1].map(|end| centre(hex) + CORNERS[(direction as usize + end) % 6])
}

/// The hex in which a point lies.
pub fn hex_at(point: Pos2) -> Coord {
    // Far beyond any map, and near enough that stepping to a neighbour cannot overflow.
    let whole = |value: f32| value.round().clamp(-1000.0, 1000.0) as i16;
    let row = whole(point.y / ROW);
    let guess = Coord::new(whole(point.x - f32::from(row) / 2.0), row);
    let distance = |hex: Coord| centre(hex).distance_sq(point);
    guess
        .neighbours()
        .into_iter()
        .fold(guess, |best, hex| if distance(hex) < distance(best) { hex } else { best })
}

/// The smallest rectangle that holds the hexes whole.
pub fn bounds(hexes: impl IntoIterator<Item = Coord>) -> Rect {
    let around = |hex| Rect::from_center_size(centre(hex), vec2(1.0, 2.0 * RADIUS));
    hexes.into_iter().map(around).reduce(Rect::union).unwrap_or_else(|| around(Coord::new(0, 0)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_point_of_a_hex_finds_it() {
        for hex in [Coord::new(12, 21), Coord::new(0, 0), Coord::new(7, 26)] {
            for corner in CORNERS {
                assert_eq!(hex_at(centre(hex) + corner * 0.97), hex);
                assert_ne!(hex_at(centre(hex) + corner * 1.03), hex);
            }
        }
    }

    #[test]
    fn neighbours_share_the_side_between_them() {
        let hex = Coord::new(12, 21);
        for direction in Direction::ALL {
            let [from, to] = side(hex, direction);
            let between = centre(hex).lerp(centre(hex.step(direction)), 0.5);
            assert!(from.lerp(to, 0.5).distance(between) < 1e-4);
        }
    }
}
