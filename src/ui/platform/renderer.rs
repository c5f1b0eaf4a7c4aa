//! Draws the maps with macroquad, under everything of egui's.

use std::collections::HashMap;
use std::sync::Arc;

use egui::emath::GuiRounding;
use egui::epaint::{ClippedPrimitive, ClippedShape, Primitive};
use egui::{ImageData, Pos2, Rect};
use macroquad::camera::{Camera2D, set_camera, set_default_camera};
use macroquad::material::{
    Material, MaterialParams, gl_use_default_material, gl_use_material, load_material,
};
use macroquad::math::{Vec4, vec2, vec3, vec4};
use macroquad::miniquad::{
    BlendFactor, BlendState, BlendValue, Equation, PipelineParams, ShaderSource, UniformDesc, UniformType,
    window,
};
use macroquad::models::{Mesh, Vertex, draw_mesh};
use macroquad::texture::{Image, Texture2D};

use crate::ui::map::{Fill, GroundCall, GroundMesh, GroundVertex, Recorder, Recording};

/// What one draw call holds. macroquad cuts off a mesh that is larger.
pub const VERTICES: usize = 8192;
pub const INDICES: usize = 4 * VERTICES;
/// The most vertices in a piece of ground. Pieces are small, so that most of those out of sight can be left out.
const PIECE: usize = 512;

/// Widens a [`GroundVertex`]: `normal` holds its `across` and two terms of its width, and `position.z` the limit.
/// `Zoom` is the points to a hex and the pixels to a point.
const VERTEX_SHADER: &str = "#version 100
attribute vec3 position;
attribute vec2 texcoord;
attribute vec4 color0;
attribute vec4 normal;
uniform mat4 Projection;
uniform vec2 Zoom;
varying vec3 uv;
varying vec4 colour;
void main() {
    float pixels = max(min(normal.z + normal.w * Zoom.x, position.z), 0.7) * Zoom.y;
    float reach = (max(pixels, 1.0) + 1.0) / 2.0;
    vec2 edge = normal.xy * texcoord.x + vec2(-normal.y, normal.x) * texcoord.y;
    gl_Position = Projection * vec4(position.xy + edge * reach / (Zoom.x * Zoom.y), 0.0, 1.0);
    uv = vec3(texcoord, reach);
    colour = color0 / 255.0 * (normal.xy == vec2(0.0) ? 1.0 : min(pixels, 1.0));
}";

/// Colours are premultiplied, as egui's are.
fn material(shade: &str, blended: bool) -> Material {
    let fragment = format!(
        "#version 100
        precision highp float;
        uniform sampler2D Texture;
        varying vec3 uv;
        varying vec4 colour;
        void main() {{ gl_FragColor = colour * {shade}; }}"
    );
    let over =
        BlendState::new(Equation::Add, BlendFactor::One, BlendFactor::OneMinusValue(BlendValue::SourceAlpha));
    let params = MaterialParams {
        pipeline_params: PipelineParams { color_blend: blended.then_some(over), ..Default::default() },
        uniforms: vec![UniformDesc::new("Zoom", UniformType::Float2)],
        textures: Vec::new(),
    };
    load_material(ShaderSource::Glsl { vertex: VERTEX_SHADER, fragment: &fragment }, params)
        .expect("the shaders ask no more than egui's do")
}

/// A ground mesh in macroquad's form, as pieces with their bounds.
type Pieces = Vec<(Rect, Mesh)>;

pub struct Renderer {
    recorder: Recorder,
    shapes: Vec<ClippedShape>,
    glyphs: Option<Texture2D>,
    /// By the address of the PNG.
    textures: HashMap<*const u8, Texture2D>,
    /// Kept for as long as a map holds the mesh.
    grounds: Vec<(Arc<GroundMesh>, Pieces)>,
    smooth: Material,
    opaque: Material,
    textured: Material,
    scene: Material,
}

impl Renderer {
    pub fn new() -> Self {
        let texture = "texture2D(Texture, uv.xy)";
        Self {
            recorder: Recorder::new(),
            shapes: Vec::new(),
            glyphs: None,
            textures: HashMap::new(),
            grounds: Vec::new(),
            smooth: material("min(uv.z * max(1.0 - length(uv.xy), 0.0), 1.0)", true),
            opaque: material("1.0", false),
            textured: material(texture, false),
            scene: material(texture, true),
        }
    }

    /// Runs one pass of the window. The maps of the last pass are the ones drawn.
    pub fn record(&mut self, egui: &egui::Context, pass: impl FnOnce()) {
        let Recording { shapes, glyphs } = self.recorder.record(egui, pass);
        self.shapes = shapes;
        for (_, change) in glyphs.set {
            let ImageData::Font(part) = &change.image else { continue };
            let bytes = part.srgba_pixels(None).flat_map(|pixel| pixel.to_array()).collect();
            let [width, height] = part.size.map(|side| side as u16);
            let image = Image { bytes, width, height };
            match (change.pos, &self.glyphs) {
                (Some([x, y]), Some(all)) => {
                    all.update_part(&image, x as i32, y as i32, width.into(), height.into())
                }
                _ => self.glyphs = Some(Texture2D::from_image(&image)),
            }
        }
    }

    pub fn draw(&mut self) {
        let pixels_per_point = self.recorder.pixels_per_point();
        for ClippedPrimitive { clip_rect, primitive } in
            self.recorder.tessellate(std::mem::take(&mut self.shapes))
        {
            let area = clip_rect.round_to_pixels(pixels_per_point);
            match primitive {
                _ if !area.is_positive() => {}
                Primitive::Mesh(mesh) => {
                    look_at(area, area, pixels_per_point, &self.scene);
                    let vertex = |it: &egui::epaint::Vertex| Vertex {
                        position: vec3(it.pos.x, it.pos.y, 0.0),
                        uv: vec2(it.uv.x, it.uv.y),
                        color: it.color.to_array(),
                        normal: Vec4::ZERO,
                    };
                    split(&mesh.vertices, &mesh.indices, VERTICES, &mut |vertices, indices| {
                        let vertices = vertices.iter().map(vertex).collect();
                        draw_mesh(&Mesh { vertices, indices, texture: self.glyphs.clone() });
                    });
                }
                Primitive::Callback(call) => call
                    .callback
                    .downcast_ref()
                    .into_iter()
                    .for_each(|call| self.draw_ground(call, area, pixels_per_point)),
            }
        }
        set_default_camera();
        gl_use_default_material();
        self.grounds.retain(|(mesh, _)| Arc::strong_count(mesh) > 1);
    }

    fn draw_ground(&mut self, GroundCall { mesh, lens }: &GroundCall, area: Rect, pixels_per_point: f32) {
        let at = self.grounds.iter().position(|(known, _)| Arc::ptr_eq(known, mesh)).unwrap_or_else(|| {
            let pieces = self.convert(mesh);
            self.grounds.push((Arc::clone(mesh), pieces));
            self.grounds.len() - 1
        });
        let material = match mesh.fill {
            Fill::Smooth => &self.smooth,
            Fill::Opaque => &self.opaque,
            Fill::Textured(..) => &self.textured,
        };
        let seen = Rect::from_min_max(lens.to_plane(area.min), lens.to_plane(area.max));
        look_at(seen, area, pixels_per_point, material);
        // Nothing is widened by more than half a hex.
        let pieces = self.grounds[at].1.iter().filter(|(bounds, _)| bounds.intersects(seen.expand(0.5)));
        pieces.for_each(|(_, piece)| draw_mesh(piece));
    }

    fn convert(&mut self, mesh: &GroundMesh) -> Pieces {
        let texture = match mesh.fill {
            Fill::Textured(png, _) => {
                let decode = || Texture2D::from_file_with_format(png, None);
                Some(self.textures.entry(png.as_ptr()).or_insert_with(decode).clone())
            }
            _ => None,
        };
        let vertex = |&GroundVertex { pos, uv, colour, across, width }: &GroundVertex| Vertex {
            position: vec3(pos.x, pos.y, width.max),
            uv: vec2(uv.x, uv.y),
            color: colour.to_array(),
            normal: vec4(across.x, across.y, width.points, width.hexes),
        };
        let mut pieces = Vec::new();
        split(&mesh.vertices, &mesh.indices, PIECE, &mut |vertices, indices| {
            let bounds = Rect::from_points(&vertices.iter().map(|it| it.pos).collect::<Vec<Pos2>>());
            let vertices = vertices.iter().map(vertex).collect();
            pieces.push((bounds, Mesh { vertices, indices, texture: texture.clone() }));
        });
        pieces
    }
}

/// Points a camera at `seen`, to fill an area of the window and draw nothing outside it.
fn look_at(seen: Rect, area: Rect, pixels_per_point: f32, material: &Material) {
    let pixels = |points: f32| (points * pixels_per_point).round() as i32;
    let bottom = window::screen_size().1 as i32 - pixels(area.bottom());
    set_camera(&Camera2D {
        target: vec2(seen.center().x, seen.center().y),
        zoom: 2.0 / vec2(seen.width(), seen.height()),
        viewport: Some((pixels(area.left()), bottom, pixels(area.width()), pixels(area.height()))),
        ..Camera2D::default()
    });
    gl_use_material(material);
    material.set_uniform("Zoom", vec2(area.width() / seen.width(), pixels_per_point));
}

/// Halves a mesh until each part has fewer than `limit` vertices and fits a draw call, and hands them on in order.
fn split<V: Copy>(vertices: &[V], indices: &[u32], limit: usize, part: &mut impl FnMut(&[V], Vec<u16>)) {
    let (Some(&first), Some(&last)) = (indices.iter().min(), indices.iter().max()) else { return };
    let used = &vertices[first as usize..=last as usize];
    if used.len() < limit && indices.len() < INDICES {
        part(used, indices.iter().map(|index| (index - first) as u16).collect());
    } else if let &[a, b, c] = indices {
        part(&[a, b, c].map(|index| vertices[index as usize]), vec![0, 1, 2]);
    } else {
        let (before, after) = indices.split_at(indices.len() / 6 * 3);
        split(vertices, before, limit, part);
        split(vertices, after, limit, part);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_mesh_too_large_for_a_draw_call_keeps_every_triangle_in_order() {
        let vertices: Vec<u32> = (0..70_000).collect();
        let strip = (0..69_998).flat_map(|first| [first, first + 1, first + 2]);
        let indices: Vec<u32> = strip.chain([0, 35_000, 69_999]).chain(vec![7; 6 * INDICES]).collect();
        let mut drawn = Vec::new();
        split(&vertices, &indices, VERTICES, &mut |vertices, indices| {
            assert!(vertices.len() < VERTICES && indices.len() < INDICES && indices.len() % 3 == 0);
            drawn.extend(indices.iter().map(|&index| vertices[usize::from(index)]));
        });
        assert_eq!(drawn, indices);
    }
}
