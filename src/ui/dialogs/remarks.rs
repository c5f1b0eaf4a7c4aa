//! Says how an opened game's rules differ from their name's, and what else its log cannot vouch for.

use egui::{Context, Key, Modifiers, ScrollArea};

use crate::text::{Language, tr};
use crate::ui::kit;

/// True when closed.
pub fn show(egui: &Context, language: Language, lines: &[String]) -> bool {
    let mut read = false;
    let dismissed = kit::modal(egui, "remarks", &tr!(language, "remark-title"), 640.0, |ui| {
        kit::card(ui, |ui| {
            ScrollArea::vertical().max_height(320.0).show(ui, |ui| ui.label(lines.join("\n")))
        });
        read = kit::primary(ui, "remarks.close", tr!(language, "remark-go-on"))
            || kit::struck(egui, Modifiers::NONE, Key::Enter);
    });
    dismissed || read
}
