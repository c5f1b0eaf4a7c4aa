//! Smooth zoom and pan over a plane of hexes.

use egui::{Key, PointerButton, Pos2, Rect, Response, Ui, Vec2, vec2};

use crate::hex::Coord;
use crate::text::{Language, tr};
use crate::ui::geometry;
use crate::ui::kit::{self, Button, Icon};

/// The closest look, in points from one hex to the next.
const CLOSEST: f32 = 260.0;
const ZOOM_STEP: f32 = 1.35;

/// One frame's view of the plane.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lens {
    /// The part of the screen that shows the plane.
    pub rect: Rect,
    /// Points from one hex to the next.
    pub scale: f32,
    middle: Pos2,
}

impl Lens {
    pub fn to_screen(self, point: Pos2) -> Pos2 {
        self.rect.center() + (point - self.middle) * self.scale
    }

    pub fn rect_to_screen(self, rect: Rect) -> Rect {
        Rect::from_min_max(self.to_screen(rect.min), self.to_screen(rect.max))
    }

    pub fn to_plane(self, point: Pos2) -> Pos2 {
        self.middle + (point - self.rect.center()) / self.scale
    }

    pub fn centre(self, hex: Coord) -> Pos2 {
        self.to_screen(geometry::centre(hex))
    }

    /// A hex's corners on screen; a `size` under 1 draws them in.
    pub fn outline(self, hex: Coord, size: f32) -> Vec<Pos2> {
        geometry::corners(hex, size).map(|corner| self.to_screen(corner)).into()
    }

    pub fn hex_at(self, point: Pos2) -> Coord {
        geometry::hex_at(self.to_plane(point))
    }

    /// Whether anything drawn in a hex can be seen.
    pub fn shows(self, hex: Coord) -> bool {
        self.rect.expand(self.scale).contains(self.centre(hex))
    }
}

/// Where the camera looks. A zoom of 1 shows everything, whatever the window's size.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Pose {
    middle: Pos2,
    zoom: f32,
}

/// Wheel, pinch, `+` and `-` zoom; dragging and the arrow keys pan; Home shows everything.
#[derive(Clone, Debug)]
pub struct Camera {
    bounds: Rect,
    now: Pose,
    goal: Pose,
    /// What is to fill the view, once its size is known.
    framed: Option<Rect>,
    /// Whether the arrow keys and Home are the camera's; a timeline may want them.
    pub arrow_keys: bool,
}

impl Camera {
    /// A camera that shows all of `bounds`, and never strays from them.
    pub fn new(bounds: Rect) -> Self {
        let whole = Pose { middle: bounds.center(), zoom: 1.0 };
        Self { bounds, now: whole, goal: whole, framed: None, arrow_keys: true }
    }

    /// Begins with a part of the plane filling the view.
    pub fn frame(&mut self, part: Rect) {
        self.framed = Some(part);
    }

    /// A fixed view with everything inside `rect`.
    pub fn whole(&self, rect: Rect) -> Lens {
        Lens {
            rect,
            scale: (rect.size() / self.bounds.size()).min_elem().max(1.0),
            middle: self.bounds.center(),
        }
    }

    /// Takes this frame's input on `area`. The primary button pans only if `drag_pans`: pass `false`
    /// while it drags a counter.
    pub fn drive(&mut self, area: &Response, drag_pans: bool) -> Lens {
        let egui = &area.ctx;
        if let Some(part) = self.framed.take() {
            let zoom = (area.rect.size() / part.size()).min_elem() / self.whole(area.rect).scale;
            self.goal = self.confined(Pose { middle: part.center(), zoom }, area.rect);
            self.now = self.goal;
        }
        if let Some(pointer) = area.hover_pos() {
            let factor = egui.input(|input| match input.raw_scroll_delta.y {
                0.0 => input.multi_touch().map_or(1.0, |touch| touch.zoom_delta),
                wheel => (wheel.clamp(-150.0, 150.0) / 260.0).exp(),
            });
            self.zoom_about(area.rect, pointer, factor);
        }
        if area.dragged() && (drag_pans || !area.dragged_by(PointerButton::Primary)) {
            self.now.middle -= area.drag_delta() / self.lens(area.rect, self.now).scale;
            self.goal = self.now;
        }
        if kit::keys_are_free(egui) {
            self.take_keys(area);
        }
        self.goal = self.confined(self.goal, area.rect);
        self.glide(egui, area.rect);
        self.lens(area.rect, self.now)
    }

    /// Glides to a point of the plane, unless it is well in sight.
    pub fn reveal(&mut self, point: Pos2, rect: Rect) {
        let lens = self.lens(rect, self.goal);
        if !rect.shrink(lens.scale * 0.55).contains(lens.to_screen(point)) {
            self.goal.middle = point;
        }
    }

    fn show_all(&mut self) {
        self.goal = Pose { middle: self.bounds.center(), zoom: 1.0 };
    }

    /// Draws the zoom buttons in the bottom right corner of `rect`.
    pub fn buttons(&mut self, ui: &mut Ui, rect: Rect, language: Language) {
        let corner = Rect::from_min_size(rect.right_bottom() - vec2(40.0, 108.0), vec2(30.0, 98.0));
        let mut ui = ui.new_child(egui::UiBuilder::new().max_rect(corner).layout(egui::Layout::default()));
        ui.spacing_mut().item_spacing.y = 4.0;
        if Button::icon("camera.in", Icon::Plus, tr!(language, "camera-in")).show(&mut ui).clicked() {
            self.goal.zoom *= ZOOM_STEP;
        }
        if Button::icon("camera.out", Icon::Minus, tr!(language, "camera-out")).show(&mut ui).clicked() {
            self.goal.zoom /= ZOOM_STEP;
        }
        if Button::icon("camera.all", Icon::Fit, tr!(language, "camera-all")).show(&mut ui).clicked() {
            self.show_all();
        }
    }

    fn lens(&self, rect: Rect, pose: Pose) -> Lens {
        Lens { rect, scale: self.whole(rect).scale * pose.zoom, middle: pose.middle }
    }

    fn closest_zoom(&self, rect: Rect) -> f32 {
        (CLOSEST / self.whole(rect).scale).max(1.0)
    }

    fn zoom_about(&mut self, rect: Rect, pointer: Pos2, factor: f32) {
        if factor != 1.0 {
            let anchor = self.lens(rect, self.goal).to_plane(pointer);
            self.goal.zoom = (self.goal.zoom * factor).clamp(1.0, self.closest_zoom(rect));
            self.goal.middle += anchor - self.lens(rect, self.goal).to_plane(pointer);
        }
    }

    fn take_keys(&mut self, area: &Response) {
        let pressed = |key| area.ctx.input(|input| input.key_pressed(key));
        let stride = 120.0 / self.lens(area.rect, self.goal).scale;
        if self.arrow_keys {
            let axis = |less, more| f32::from(pressed(more)) - f32::from(pressed(less));
            self.goal.middle +=
                stride * vec2(axis(Key::ArrowLeft, Key::ArrowRight), axis(Key::ArrowUp, Key::ArrowDown));
            if pressed(Key::Home) {
                self.show_all();
            }
        }
        if pressed(Key::Plus) || pressed(Key::Equals) {
            self.goal.zoom *= ZOOM_STEP;
        } else if pressed(Key::Minus) {
            self.goal.zoom /= ZOOM_STEP;
        }
    }

    fn confined(&self, pose: Pose, rect: Rect) -> Pose {
        let zoom = pose.zoom.clamp(1.0, self.closest_zoom(rect));
        // The closer the look, the farther the middle may stray, until it can reach every edge.
        let leeway: Vec2 = self.bounds.size() * (1.0 - 1.0 / (zoom * zoom));
        Pose { middle: Rect::from_center_size(self.bounds.center(), leeway).clamp(pose.middle), zoom }
    }

    fn glide(&mut self, egui: &egui::Context, rect: Rect) {
        let share = 1.0 - (-16.0 * egui.input(|input| input.stable_dt).min(0.1)).exp();
        // Easing the reciprocal of the zoom keeps the point under the pointer still.
        let zoom = 1.0 / egui::lerp(1.0 / self.now.zoom..=1.0 / self.goal.zoom, share);
        self.now = self.confined(Pose { middle: self.now.middle.lerp(self.goal.middle, share), zoom }, rect);
        let off = self.now.middle.distance(self.goal.middle) * self.lens(rect, self.now).scale;
        if off < 0.5 && (self.now.zoom / self.goal.zoom - 1.0).abs() < 0.002 {
            self.now = self.goal;
        } else {
            egui.request_repaint();
        }
    }
}

#[cfg(test)]
mod tests {
    use egui::pos2;

    use super::*;

    const SCREEN: Rect = Rect::from_min_max(pos2(0.0, 50.0), pos2(900.0, 700.0));
    const PLANE: Rect = Rect::from_min_max(pos2(18.0, 14.0), pos2(28.0, 24.0));

    #[test]
    fn zooming_keeps_the_point_under_the_pointer() {
        let (mut camera, pointer) = (Camera::new(PLANE), pos2(300.0, 200.0));
        let before = camera.lens(SCREEN, camera.goal).to_plane(pointer);
        camera.zoom_about(SCREEN, pointer, 2.0);
        let after = camera.lens(SCREEN, camera.confined(camera.goal, SCREEN));
        assert_eq!(after.scale, 130.0);
        assert!(after.to_plane(pointer).distance(before) < 1e-3);
    }

    #[test]
    fn the_map_cannot_be_lost() {
        let pose = Camera::new(PLANE).confined(Pose { middle: pos2(500.0, -500.0), zoom: 99.0 }, SCREEN);
        assert!(PLANE.contains(pose.middle));
        assert_eq!(pose.zoom, CLOSEST / 65.0);
    }
}
