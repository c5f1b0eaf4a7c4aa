//! The dialog in which the user makes a what-if of any of a scenario's figures.

use egui::{Align, Context, DragValue, Layout, RichText, ScrollArea, TextEdit, Ui, vec2};

use crate::campaign::{Definition, Scenario, Setting, Value};
use crate::names::{Label, fold};
use crate::study::WhatIf;
use crate::text::{Language, tr};
use crate::ui::probe::Named;
use crate::ui::{kit, theme};

#[derive(Default)]
pub struct Figures {
    pub open: bool,
    /// In the order in which they were changed.
    changed: Vec<Setting>,
    search: String,
}

impl Figures {
    /// The figures that a what-if sets, with the values that they have in the scenario that it gave.
    pub fn of(what_if: &WhatIf, changed: &Scenario) -> Self {
        let settings = changed.definition.settings();
        let setting = |(name, _): &(String, _)| settings.iter().find(|it| it.name == *name).cloned();
        Self { changed: what_if.set.iter().filter_map(setting).collect(), ..Self::default() }
    }

    /// The changes as a what-if, if there are any.
    pub fn what_if(&self, language: Language, scenario: &Scenario) -> Option<WhatIf> {
        let set =
            self.changed.iter().map(|setting| (setting.name.clone(), setting.value.to_string())).collect();
        let told = self.changed.iter().map(|setting| {
            format!(
                "{}: {}.",
                language.setting_name(scenario, &setting.name),
                language.setting_value(&setting.value)
            )
        });
        let about = Label::plain(&told.collect::<Vec<_>>().join(" "));
        (!self.changed.is_empty()).then(|| WhatIf { about, ..WhatIf::of_figures(set) })
    }

    /// Shows the dialog while it is open; true when a figure changes.
    pub fn show(&mut self, egui: &Context, language: Language, scenario: &Scenario) -> bool {
        if !self.open {
            return false;
        }
        let before = self.changed.clone();
        let dismissed = kit::modal(egui, "figures", &tr!(language, "pick-own"), 640.0, |ui| {
            let search = TextEdit::singleline(&mut self.search).hint_text(tr!(language, "figures-search"));
            ui.add(search.margin(vec2(8.0, 6.0)).desired_width(f32::INFINITY)).named("figures.search");
            let list = ScrollArea::vertical().min_scrolled_height(430.0).max_height(430.0).auto_shrink(false);
            list.show(ui, |ui| self.rows(ui, language, scenario));
            ui.horizontal(|ui| {
                self.open &= !kit::primary(ui, "figures.done", tr!(language, "figures-done"));
                if kit::button(ui, "figures.reset", tr!(language, "figures-reset")) {
                    self.changed.clear();
                }
                kit::note(ui, tr!(language, "figures-changed", count = self.changed.len()));
            });
        });
        self.open &= !dismissed;
        self.changed != before
    }

    fn rows(&mut self, ui: &mut Ui, language: Language, scenario: &Scenario) {
        let wanted = fold(&self.search);
        for usual in
            scenario.definition.settings().into_iter().filter(|setting| setting.name != Definition::CLASSIC)
        {
            let title = language.setting_name(scenario, &usual.name);
            if !fold(&title).contains(&wanted) && !usual.name.contains(&wanted) {
                continue;
            }
            let mut now =
                self.changed.iter().find(|setting| setting.name == usual.name).unwrap_or(&usual).clone();
            let was = now.clone();
            ui.allocate_ui_with_layout(
                vec2(ui.available_width(), 26.0),
                Layout::right_to_left(Align::Center),
                |ui| {
                    ui.add_space(6.0);
                    edit(ui, language, scenario, &mut now);
                    if now != usual {
                        kit::note(
                            ui,
                            tr!(language, "figures-usual", value = language.setting_value(&usual.value)),
                        );
                    }
                    let font = if now == usual { theme::sans(theme::BODY) } else { theme::bold(theme::BODY) };
                    let title = egui::Label::new(RichText::new(title).font(font)).truncate();
                    ui.with_layout(Layout::left_to_right(Align::Center), |ui| ui.add(title));
                },
            );
            if now != was {
                self.changed.retain(|setting| setting.name != usual.name);
                self.changed.extend((now != usual).then_some(now));
            }
        }
    }
}

/// The control for a setting, named `figure.NAME`.
fn edit(ui: &mut Ui, language: Language, scenario: &Scenario, setting: &mut Setting) {
    let name = format!("figure.{}", setting.name);
    match &mut setting.value {
        Value::Switch(on) => drop(kit::checkbox(ui, &name, on, "")),
        Value::Number(number, range) => {
            ui.add_sized([64.0, 24.0], DragValue::new(number).range(range.clone()).speed(0.1)).named(name);
        }
        Value::Choice(chosen, names) => {
            let entries = names.iter().map(|name| (name.clone(), name.clone())).collect();
            ui.allocate_ui(vec2(180.0, 26.0), |ui| kit::menu(ui, &name, chosen, entries));
        }
        Value::Turn(turn) => {
            let turns = std::iter::once(None).chain(scenario.calendar.turns().map(Some));
            let entries = turns.map(|turn| (turn, language.turn_or_never(turn))).collect();
            ui.allocate_ui(vec2(180.0, 26.0), |ui| kit::menu(ui, &name, turn, entries));
        }
    }
}
