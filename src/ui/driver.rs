//! Drives the window with no display: clicks by name, presses keys and steps frames.

use std::sync::Arc;

use egui::{Context, Event, Key, Modifiers, PointerButton, Pos2, RawInput, Rect, Shape, Vec2};

use super::app::{App, LEAST};
use super::map::{GroundCall, GroundMesh, Recorder};
use super::probe::{self, Probe};
use super::queue::{self, Queue};
use super::screens::AnyScreen;
use super::settings::Pace;
use super::shell::Shell;
use super::theme;
use crate::dice::Seed;
use crate::store::Library;
use crate::text::Language;

/// The window at 1280×720, in English, with animations and front pages off. Every action ends by [`Driver::settle`].
pub struct Driver {
    pub app: App,
    /// What the last frame showed.
    pub probe: Probe,
    /// Held down during whatever follows.
    pub modifiers: Modifiers,
    egui: Context,
    queue: Queue,
    recorder: Recorder,
    shapes: Vec<egui::epaint::ClippedShape>,
    dropped: Vec<egui::DroppedFile>,
    time: f64,
}

impl Driver {
    /// At the title screen.
    pub fn new() -> Self {
        Self::with(Library::in_memory())
    }

    /// At the title screen, with the user's files in this library.
    pub fn with(library: Library) -> Self {
        let mut shell = Shell::new(library, Language::English, Seed(1));
        (shell.settings.pace, shell.settings.front_pages) = (Pace::Instant, false);
        let egui = Context::default();
        theme::install(&egui);
        egui.style_mut(|style| style.animation_time = 0.0);
        let (probe, modifiers) = (Probe::default(), Modifiers::NONE);
        let mut driver = Self {
            app: App::new(shell),
            probe,
            modifiers,
            egui,
            queue: Queue::default(),
            recorder: Recorder::new(),
            shapes: Vec::new(),
            dropped: Vec::new(),
            time: 0.0,
        };
        driver.settle();
        driver
    }

    /// At a screen opened from the title.
    pub fn on<S: Into<AnyScreen>>(screen: impl FnOnce(&mut Shell) -> S) -> Self {
        let mut driver = Self::new();
        let screen = screen(&mut driver.app.shell);
        driver.app.push(screen);
        driver.settle();
        driver
    }

    /// Runs one frame, a tenth of a second after the last; true if the window wants another.
    pub fn frame(&mut self, events: Vec<Event>) -> bool {
        self.time += 0.1;
        let screen_rect = Some(Rect::from_min_size(Pos2::ZERO, LEAST));
        let (time, modifiers) = (Some(self.time), self.modifiers);
        let dropped_files = std::mem::take(&mut self.dropped);
        let (events, mut withheld) =
            if queue::is_plain(&events) { (events, Vec::new()) } else { (Vec::new(), events) };
        let input = RawInput { screen_rect, dropped_files, time, events, modifiers, ..RawInput::default() };
        let output = self.egui.run(input, |egui| {
            self.queue.run(egui, std::mem::take(&mut withheld), |egui| {
                probe::start(egui);
                self.shapes = self.recorder.record(egui, || self.app.frame(egui)).shapes;
            });
        });
        self.probe = probe::finish(&self.egui);
        self.shapes.extend(output.shapes);
        self.egui.has_requested_repaint()
    }

    /// A frame with no input.
    pub fn step(&mut self) -> bool {
        self.frame(Vec::new())
    }

    /// Steps until the window is at rest, or for 200 frames if it never rests.
    pub fn settle(&mut self) {
        (0..200).find(|_| !self.step());
    }

    /// Steps until something holds.
    #[track_caller]
    pub fn until(&mut self, holds: impl Fn(&Self) -> bool) {
        for _ in 0..20_000 {
            if holds(self) {
                return;
            }
            self.step();
        }
        panic!("it never came to pass: {:?}", self.probe.facts);
    }

    /// A list keeps its place from one visit to the next, which may leave its first buttons out of sight.
    pub fn forget_scrolling(&self) {
        self.egui.data_mut(egui::util::IdTypeMap::remove_by_type::<egui::scroll_area::State>);
    }

    /// Whether something of this name can be clicked.
    pub fn has(&self, name: &str) -> bool {
        self.probe.places.contains_key(name)
    }

    /// Where the mouse is, or the keyboard's cursor.
    pub fn pointer(&self) -> Option<Pos2> {
        self.egui.pointer_latest_pos()
    }

    pub fn has_tooltip(&self) -> bool {
        self.fact("tooltip") == "true"
    }

    /// What the screen states under this name, or nothing.
    pub fn fact(&self, name: &str) -> &str {
        self.probe.facts.get(name).map_or("", String::as_str)
    }

    /// Whether these words are drawn anywhere.
    pub fn says(&self, words: &str) -> bool {
        fn within(shape: &Shape, words: &str) -> bool {
            match shape {
                Shape::Text(text) => text.galley.text().contains(words),
                Shape::Vec(shapes) => shapes.iter().any(|shape| within(shape, words)),
                _ => false,
            }
        }
        self.shapes.iter().any(|clipped| within(&clipped.shape, words))
    }

    /// How far to the right a text with these words reaches.
    pub fn right_edge(&self, words: &str) -> Option<f32> {
        let edge = |clipped: &egui::epaint::ClippedShape| match &clipped.shape {
            Shape::Text(text) if text.galley.text().contains(words) => {
                Some(text.pos.x + text.galley.rect.right())
            }
            _ => None,
        };
        self.shapes.iter().filter_map(edge).reduce(f32::max)
    }

    /// The baked meshes that the last frame's maps drew.
    pub fn ground(&self) -> Vec<Arc<GroundMesh>> {
        let mesh = |shape: &Shape| match shape {
            Shape::Callback(call) => {
                call.callback.downcast_ref().map(|call: &GroundCall| Arc::clone(&call.mesh))
            }
            _ => None,
        };
        self.shapes.iter().filter_map(|clipped| mesh(&clipped.shape)).collect()
    }

    #[track_caller]
    pub fn place(&self, name: &str) -> Pos2 {
        match self.probe.places.get(name) {
            Some(rect) => rect.center(),
            None => panic!("no {name} among {:?}; {:?}", self.probe.places.keys(), self.probe.facts),
        }
    }

    pub fn button(&self, pos: Pos2, button: PointerButton, pressed: bool) -> Event {
        Event::PointerButton { pos, button, pressed, modifiers: self.modifiers }
    }

    #[track_caller]
    pub fn click(&mut self, name: &str) {
        self.click_at(self.place(name), PointerButton::Primary);
    }

    #[track_caller]
    pub fn right_click(&mut self, name: &str) {
        self.click_at(self.place(name), PointerButton::Secondary);
    }

    pub fn click_at(&mut self, at: Pos2, button: PointerButton) {
        // Long enough after the last that the two make no double click.
        self.time += 1.0;
        self.frame(vec![Event::PointerMoved(at), self.button(at, button, true)]);
        self.frame(vec![self.button(at, button, false), Event::PointerGone]);
        self.settle();
    }

    /// Rests the pointer on something until its tooltip shows.
    #[track_caller]
    pub fn hover(&mut self, name: &str) {
        // egui shows no tooltip for a move that follows a click too closely.
        self.time += 1.0;
        self.frame(vec![Event::PointerMoved(self.place(name))]);
        self.time += 1.0;
        self.step();
        self.settle();
    }

    #[track_caller]
    pub fn drag(&mut self, from: &str, to: &str) {
        let (from, to) = (self.place(from), self.place(to));
        self.frame(vec![Event::PointerMoved(from), self.button(from, PointerButton::Primary, true)]);
        for at in [from + Vec2::splat(7.0), to, to] {
            self.frame(vec![Event::PointerMoved(at)]);
        }
        self.frame(vec![self.button(to, PointerButton::Primary, false)]);
        self.settle();
    }

    /// Turns the wheel over a list, down and then up, until something in it can be clicked.
    #[track_caller]
    pub fn scroll_to(&mut self, list: Pos2, name: &str) {
        for turn in 0..40 {
            if self.probe.places.get(name).is_some_and(|rect| rect.height() > 10.0) {
                return;
            }
            let (unit, delta) = (egui::MouseWheelUnit::Point, Vec2::Y * if turn < 20 { -60.0 } else { 60.0 });
            let wheel = Event::MouseWheel { unit, delta, modifiers: self.modifiers };
            self.frame(vec![Event::PointerMoved(list), wheel]);
            self.settle();
        }
        panic!("no {name} in the list");
    }

    pub fn key(&mut self, modifiers: Modifiers, key: Key) {
        self.strike(modifiers, key);
        self.settle();
    }

    /// Presses and releases a key, and does not wait for what comes of it.
    pub fn strike(&mut self, modifiers: Modifiers, key: Key) {
        for pressed in [true, false] {
            self.frame(vec![Event::Key { key, physical_key: None, pressed, repeat: false, modifiers }]);
        }
    }

    pub fn drop_file(&mut self, path: &std::path::Path) {
        self.dropped.push(egui::DroppedFile { path: Some(path.to_owned()), ..egui::DroppedFile::default() });
        self.settle();
    }

    /// Types into whatever has the focus.
    pub fn write(&mut self, text: &str) {
        self.frame(vec![Event::Text(text.to_owned())]);
        self.settle();
    }
}
