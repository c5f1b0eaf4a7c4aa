//! The keys that egui-macroquad drops or gets wrong.

use egui::{Context, Event, Key, Modifiers};
use macroquad::input::{KeyCode, is_key_down, utils};
use macroquad::miniquad::{EventHandler, KeyMods};

/// Hears every key event, however short the press.
pub struct Keys {
    subscriber: usize,
    pressed: Vec<(Key, bool)>,
}

impl Keys {
    pub fn new() -> Self {
        Self { subscriber: utils::register_input_subscriber(), pressed: Vec::new() }
    }

    /// Adds the missing keys to this frame's input.
    pub fn complete(&mut self, egui: &Context) {
        utils::repeat_all_miniquad_input(self, self.subscriber);
        // X11 reports the modifiers as they stood before an event, which would turn Shift-clicks round.
        let down = |left, right| is_key_down(left) || is_key_down(right);
        let ctrl = down(KeyCode::LeftControl, KeyCode::RightControl);
        let mac_cmd = cfg!(target_os = "macos") && down(KeyCode::LeftSuper, KeyCode::RightSuper);
        let modifiers = Modifiers {
            alt: down(KeyCode::LeftAlt, KeyCode::RightAlt),
            shift: down(KeyCode::LeftShift, KeyCode::RightShift),
            command: if cfg!(target_os = "macos") { mac_cmd } else { ctrl },
            ctrl,
            mac_cmd,
        };
        egui.input_mut(|input| {
            input.modifiers = modifiers;
            let event =
                |(key, repeat)| Event::Key { key, physical_key: None, pressed: true, repeat, modifiers };
            input.events.extend(self.pressed.drain(..).map(event));
        });
    }
}

impl EventHandler for Keys {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn key_down_event(&mut self, code: KeyCode, _: KeyMods, repeat: bool) {
        let key = match code {
            KeyCode::F1 => Key::F1,
            KeyCode::KpEnter => Key::Enter,
            KeyCode::KpSubtract => Key::Minus,
            _ => return,
        };
        self.pressed.push((key, repeat));
    }

    fn char_event(&mut self, character: char, _: KeyMods, repeat: bool) {
        // It lies on a different key in every layout.
        if character == '+' {
            self.pressed.push((Key::Plus, repeat));
        }
    }
}
