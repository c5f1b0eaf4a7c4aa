//! The widgets that every screen is made of. Each clickable one takes a stable name for tests.

mod button;
mod dice;
mod icon;
mod layout;
mod text;

pub use button::{Button, button, checkbox, choice, menu, primary};
pub use dice::{die, paint_die};
pub use icon::Icon;
pub use layout::{card, map_panel, modal, page, progress, question, sheet, side_panel, top_bar};
pub use text::{
    PIN, badge, figure, halo_text, heading, lasting, link, note, pin, pinned, small, subheading, tip, total,
};

use egui::{Context, Event, Key, Modifiers};

/// Whether keys are the screen's: no dialog is open and nothing is being typed.
pub fn keys_are_free(egui: &Context) -> bool {
    !egui.wants_keyboard_input() && egui.memory(|memory| memory.top_modal_layer().is_none())
}

/// Whether a shortcut of the screen was struck. A key held down counts once.
pub fn shortcut(egui: &Context, modifiers: Modifiers, key: Key) -> bool {
    keys_are_free(egui) && struck(egui, modifiers, key)
}

/// Takes a key from this frame's input, even in a dialog. A key held down counts once.
pub fn struck(egui: &Context, wanted: Modifiers, wanted_key: Key) -> bool {
    egui.input_mut(|input| {
        let found = input.events.iter().position(|event| {
            matches!(event, Event::Key { key, modifiers, pressed: true, repeat: false, .. }
                if *key == wanted_key && modifiers.matches_exact(wanted))
        });
        found.map(|at| input.events.remove(at)).is_some()
    })
}
