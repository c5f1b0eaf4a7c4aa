//! Rows of cells that keep to their columns' widths: a long text wraps.

use egui::{Align, Label, Layout, RichText, Ui, vec2};

use crate::text::Table;
use crate::ui::theme;

pub const TEXT: f32 = 15.0;
const GAP: f32 = 12.0;

/// A row with a cell for each weight, which is its share of the width.
pub fn row(ui: &mut Ui, weights: &[f32], mut cell: impl FnMut(&mut Ui, usize)) {
    let unit = (ui.available_width() - GAP * weights.len() as f32) / weights.iter().sum::<f32>();
    ui.horizontal_top(|ui| {
        ui.spacing_mut().item_spacing.x = GAP;
        for (column, weight) in weights.iter().enumerate() {
            ui.allocate_ui_with_layout(vec2(weight * unit, 0.0), Layout::top_down(Align::Min), |ui| {
                ui.set_width(weight * unit);
                cell(ui, column);
            });
        }
    });
}

pub fn text(ui: &mut Ui, text: &str) {
    ui.add(Label::new(RichText::new(text).size(TEXT)).wrap());
}

pub fn head(ui: &mut Ui, text: &str) {
    ui.add(Label::new(RichText::new(text).font(theme::bold(TEXT))).wrap());
}

/// The first weight is that of the rows' names.
pub fn show(ui: &mut Ui, table: &Table, weights: &[f32]) {
    ui.scope(|ui| {
        (ui.spacing_mut().item_spacing.y, ui.spacing_mut().interact_size.y) = (4.0, 0.0);
        row(ui, weights, |ui, column| {
            column.checked_sub(1).into_iter().for_each(|at| head(ui, &table.heads[at]))
        });
        for (name, cells) in &table.rows {
            ui.painter().hline(ui.max_rect().x_range(), ui.cursor().top() - 3.0, (1.0, theme::SHADE));
            row(ui, weights, |ui, column| text(ui, column.checked_sub(1).map_or(name, |at| &cells[at])));
        }
    });
}
