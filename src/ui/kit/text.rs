//! Headings, notes and rows of figures.

use std::sync::Arc;

use egui::{
    Align, Color32, FontId, Galley, Label, Layout, Painter, Pos2, Response, RichText, Stroke, Ui, vec2,
};

use crate::ui::probe::Named;
use crate::ui::theme;

/// The title of a panel or page.
pub fn heading(ui: &mut Ui, text: impl Into<String>) -> Response {
    ui.label(RichText::new(text).font(theme::serif(24.0)))
}

/// The title of a part of a panel, over a hairline.
pub fn subheading(ui: &mut Ui, text: impl Into<String>) -> Response {
    ui.add_space(6.0);
    let response = ui.label(RichText::new(text).font(theme::serif(18.0)));
    ui.painter().hline(ui.max_rect().x_range(), response.rect.bottom() + 1.0, Stroke::new(1.0, theme::LINE));
    ui.add_space(2.0);
    response
}

/// A quieter, smaller sentence.
pub fn note(ui: &mut Ui, text: impl Into<String>) -> Response {
    let colour = if ui.visuals().dark_mode { theme::RAIL_FADED } else { theme::FADED };
    ui.label(RichText::new(text).font(theme::sans(theme::SMALL)).color(colour))
}

/// Underlined words; true when clicked.
pub fn link(ui: &mut Ui, name: &str, text: impl Into<String>) -> bool {
    ui.link(RichText::new(text).underline()).named(name).clicked()
}

/// A label on the left and its figure on the right.
pub fn figure(ui: &mut Ui, label: impl Into<String>, value: impl ToString) -> Response {
    row(ui, label.into(), value.to_string(), &theme::sans(theme::BODY))
}

/// A [`figure`] in bold.
pub fn total(ui: &mut Ui, label: impl Into<String>, value: impl ToString) -> Response {
    row(ui, label.into(), value.to_string(), &theme::bold(theme::BODY))
}

fn row(ui: &mut Ui, label: String, value: String, font: &FontId) -> Response {
    let cells = |ui: &mut Ui| {
        ui.label(RichText::new(value).font(font.clone()));
        let label = Label::new(RichText::new(label).font(font.clone())).wrap();
        ui.with_layout(Layout::top_down(Align::Min), |ui| ui.add(label));
    };
    ui.allocate_ui_with_layout(vec2(ui.available_width(), 0.0), Layout::right_to_left(Align::Min), cells)
        .response
}

/// Text with a rim, to be read over a map. `at` is its top left corner.
pub fn halo_text(painter: &Painter, at: Pos2, text: Arc<Galley>, ink: Color32, halo: Color32) {
    let pixel = 1.0 / painter.pixels_per_point();
    let rim = (text.size().y / 16.0 / pixel).round().max(1.0) * pixel;
    for (x, y) in [(-1.0, -1.0), (1.0, -1.0), (-1.0, 1.0), (1.0, 1.0)] {
        painter.galley_with_override_text_color(at + vec2(x, y) * rim, text.clone(), halo);
    }
    painter.galley_with_override_text_color(at, text, ink);
}

/// A line's new text, or else its last, so that it does not blink between the two.
pub fn lasting<T: Clone + Send + Sync + 'static>(
    egui: &egui::Context,
    name: &str,
    text: Option<T>,
) -> Option<T> {
    egui.data_mut(|data| {
        let last = data.get_temp_mut_or_default::<Option<T>>(egui::Id::new(name));
        *last = text.or(last.take());
        last.clone()
    })
}

/// White words on a coloured tab, such as the side whose click it is.
pub fn badge(ui: &mut Ui, text: String, fill: Color32) {
    let text = ui.painter().layout_no_wrap(text, theme::bold(15.0), Color32::WHITE);
    let (rect, _) = ui.allocate_exact_size(text.size() + vec2(16.0, 6.0), egui::Sense::hover());
    ui.painter().rect_filled(rect, 3, fill);
    ui.painter().galley(rect.center() - text.size() / 2.0, text, Color32::WHITE);
}

/// A smaller sentence in full ink.
pub fn small(ui: &mut Ui, text: impl Into<String>) -> Response {
    ui.label(RichText::new(text).size(theme::SMALL))
}

/// The radius of a [`pin`].
pub const PIN: f32 = 11.0;

/// A numbered disc, which ties an entry of a list to its place on a map.
pub fn pin(painter: &Painter, at: Pos2, index: usize, chosen: bool) {
    let (fill, ink) = if chosen { (theme::GOLD, theme::INK) } else { (theme::INK, theme::CARD) };
    painter.circle(at, PIN - 1.0, fill, Stroke::new(1.5, ink));
    painter.text(at, egui::Align2::CENTER_CENTER, index + 1, theme::bold(13.0), ink);
}

/// An entry of such a list, which can be clicked.
pub fn pinned(ui: &mut Ui, index: usize, chosen: bool, contents: impl FnOnce(&mut Ui)) -> Response {
    let row = |ui: &mut Ui| {
        ui.set_width(ui.available_width());
        ui.horizontal_top(|ui| {
            let (place, _) = ui.allocate_exact_size(egui::Vec2::splat(2.0 * PIN + 2.0), egui::Sense::hover());
            pin(ui.painter(), place.center(), index, chosen);
            ui.spacing_mut().item_spacing.y = 2.0;
            ui.vertical(contents);
        });
    };
    let entry = egui::UiBuilder::new().id_salt(index).sense(egui::Sense::CLICK);
    ui.scope_builder(entry, row).response.on_hover_cursor(egui::CursorIcon::PointingHand)
}

/// A tooltip that follows the pointer at once, for a widget in which every point has its own.
pub fn tip<R>(over: &egui::Response, contents: impl FnOnce(&mut Ui) -> R) {
    egui::show_tooltip_at_pointer(&over.ctx, over.layer_id, over.id, |ui| {
        ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
        contents(ui)
    });
}
