//! Ground that is baked once, on the plane, and stays sharp at any zoom.
//!
//! A line or a disc is baked with no width. Its vertices say which way its edges lie and how wide it is to be, and
//! the renderer widens and smooths it. That takes two triangles a segment, where egui takes six.

use egui::{Color32, Pos2, Rect, Vec2, pos2, vec2};

use super::lines::mitre;
use crate::hex::Coord;
use crate::ui::geometry::{self, CORNERS};

/// How a mesh's triangles are filled.
#[derive(Clone, Copy, Default)]
pub enum Fill {
    /// Blended, with smooth lines and discs.
    #[default]
    Smooth,
    /// Faces alone, which hide what is under them. This is the cheapest.
    Opaque,
    /// As `Opaque`, shaded by a PNG that covers the rectangle.
    Textured(&'static [u8], Rect),
}

/// A width on screen: so many points and so many hexes together, but no more than `max` points.
#[derive(Clone, Copy)]
pub struct Width {
    pub points: f32,
    pub hexes: f32,
    pub max: f32,
}

impl Width {
    pub const fn points(points: f32) -> Self {
        Self { points, hexes: 0.0, max: points }
    }

    pub const fn hexes(hexes: f32) -> Self {
        Self { points: 0.0, hexes, max: 1000.0 }
    }

    pub const fn plus(self, points: f32) -> Self {
        Self { points: self.points + points, hexes: self.hexes, max: self.max + points }
    }

    pub const fn at_most(self, max: f32) -> Self {
        Self { max, ..self }
    }
}

#[derive(Clone, Copy)]
pub struct GroundVertex {
    pub pos: Pos2,
    /// A place in the texture; or in the line or disc, from −1 to 1 along `across` and square to it.
    pub uv: Vec2,
    pub colour: Color32,
    /// Zero for a face.
    pub across: Vec2,
    pub width: Width,
}

#[derive(Default)]
pub struct GroundMesh {
    pub fill: Fill,
    pub vertices: Vec<GroundVertex>,
    pub indices: Vec<u32>,
}

impl GroundMesh {
    pub fn new(fill: Fill) -> Self {
        Self { fill, ..Self::default() }
    }

    /// An opaque mesh that begins as one colour, as far as any camera can see. Without it the sea shows.
    pub fn backdrop(colour: Color32) -> Self {
        let mut mesh = Self::new(Fill::Opaque);
        mesh.face(&[pos2(-900.0, -300.0), pos2(900.0, -300.0), pos2(0.0, 900.0)], colour);
        mesh
    }

    /// Triangles with hard edges, given as three indices each.
    pub fn triangles(
        &mut self,
        points: impl IntoIterator<Item = (Pos2, Color32)>,
        indices: impl IntoIterator<Item = u32>,
    ) {
        let (first, fill) = (self.vertices.len() as u32, self.fill);
        self.indices.extend(indices.into_iter().map(|index| first + index));
        self.vertices.extend(points.into_iter().map(|(pos, colour)| {
            let uv =
                if let Fill::Textured(_, rect) = fill { (pos - rect.min) / rect.size() } else { Vec2::ZERO };
            GroundVertex { pos, uv, colour, across: Vec2::ZERO, width: Width::points(2.0) }
        }));
    }

    /// A hex of relief, lit from the north-west. `height` gives that of the hex beyond a side, and `tint` the colour
    /// of a height in a light.
    pub fn shaded_hex(
        &mut self,
        hex: Coord,
        own: f32,
        height: impl Fn(usize) -> f32,
        tint: impl Fn(f32, f32) -> Color32,
    ) {
        let centre = geometry::centre(hex);
        let corners = (0..6).map(|corner| {
            // The three hexes that meet at the corner, and the way from it to each.
            let meeting = [(own, corner + 3), (height(corner + 5), corner + 5), (height(corner), corner + 1)];
            let light =
                meeting.iter().map(|&(height, way)| height * CORNERS[way % 6].dot(vec2(0.7, 0.7))).sum();
            let level = meeting.iter().map(|&(height, _)| height).sum::<f32>() / 3.0;
            (centre + CORNERS[corner], tint(level, light))
        });
        let fan = (0..6).flat_map(|corner| [6, corner, (corner + 1) % 6]);
        self.triangles(corners.chain([(centre, tint(own, 0.0))]), fan);
    }

    /// A convex polygon with hard edges.
    pub fn face(&mut self, points: &[Pos2], colour: Color32) {
        let fan = (2..points.len() as u32).flat_map(|corner| [0, corner - 1, corner]);
        self.triangles(points.iter().map(|&point| (point, colour)), fan);
    }

    /// A convex polygon with smooth edges.
    pub fn polygon(&mut self, points: &[Pos2], colour: Color32) {
        self.face(points, colour);
        self.ring(points, Width::points(1.0), colour);
    }

    pub fn ring(&mut self, points: &[Pos2], width: Width, colour: Color32) {
        self.line(&points.iter().chain(points.first()).copied().collect::<Vec<_>>(), width, colour);
    }

    pub fn line(&mut self, points: &[Pos2], width: Width, colour: Color32) {
        let mut is_joined = false;
        for (at, ends) in points.windows(2).enumerate() {
            let square = (ends[1] - ends[0]).normalized().rot90();
            for at in at + usize::from(is_joined)..=at + 1 {
                // A mitre at a hairpin would pinch the line, so it is cut square there.
                let mitre = mitre(points, at);
                is_joined = mitre.dot(square) > 0.99;
                let (pos, across) = (points[at], if is_joined { mitre } else { square });
                let edges = [-Vec2::X, Vec2::X];
                self.vertices.extend(edges.map(|uv| GroundVertex { pos, uv, colour, across, width }));
            }
            self.join_last_four();
        }
    }

    pub fn disc(&mut self, pos: Pos2, width: Width, colour: Color32) {
        let corners = [vec2(-1.0, -1.0), vec2(1.0, -1.0), vec2(-1.0, 1.0), vec2(1.0, 1.0)];
        self.vertices.extend(corners.map(|uv| GroundVertex { pos, uv, colour, across: Vec2::X, width }));
        self.join_last_four();
    }

    fn join_last_four(&mut self) {
        let first = self.vertices.len() as u32 - 4;
        self.indices.extend([0, 1, 2, 2, 1, 3].map(|corner| first + corner));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_is_mitred_at_a_corner_and_keeps_its_width_at_a_hairpin() {
        let edges = |points: &[Pos2]| {
            let mut mesh = GroundMesh::default();
            mesh.line(points, Width::points(3.0), Color32::RED);
            assert_eq!(mesh.indices.len(), 2 * 6);
            mesh.vertices.iter().step_by(2).map(|vertex| vertex.across.abs().round()).collect::<Vec<_>>()
        };
        assert_eq!(
            edges(&[pos2(1.0, 1.0), pos2(5.0, 1.0), pos2(5.0, 9.0)]),
            [Vec2::Y, vec2(1.0, 1.0), Vec2::X]
        );
        assert_eq!(edges(&[pos2(1.0, 5.0), pos2(9.0, 5.0), pos2(1.0, 5.1)]), [Vec2::Y; 4]);
    }
}
