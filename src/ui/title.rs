//! The title screen, beside a map of the game that would be continued.

use egui::{Align, Context, Frame, Layout, Margin, RichText, Stroke, Ui};

use super::board::{Board, Look, Situation};
use super::dialogs::{Dialog, Faulty, Topic};
use super::kit::{self, Button};
use super::navigation::Destination;
use super::screen::Screen;
use super::shell::Shell;
use super::{platform, theme};
use crate::campaign::Game;
use crate::dice::Seed;
use crate::store::{AnySave, Recovery};
use crate::text::{Language, tr};

pub struct Title {
    backdrop: Board,
    last_game: Option<Recovery>,
}

impl Title {
    pub fn new(shell: &Shell) -> Self {
        let last_game = shell.library.last_good_autosave();
        let game = match last_game.as_ref().map(|last| &last.save) {
            Some(AnySave::War(save)) => save.game.clone(),
            Some(AnySave::Battle(_)) | None => Game::new(shell.scenario.clone(), Seed(0)),
        };
        Self {
            backdrop: Board::new(game.scenario().clone(), Situation::of(game.scenario(), game.state())),
            last_game,
        }
    }

    fn offer_to_continue(&self, ui: &mut Ui, shell: &mut Shell) {
        let (language, Some(last)) = (shell.language(), &self.last_game) else { return };
        let button = Button::new("title.continue", tr!(language, "title-continue")).primary();
        if button.width(ui.available_width()).height(40.0).show(ui).clicked() {
            match last.skipped.first().cloned() {
                // The player should know that this is not quite where the game was left.
                Some(error) => {
                    shell.dialog = Some(Dialog::Faulty(Faulty { error, instead: Some(last.save.clone()) }))
                }
                None => shell.resume(last.save.clone()),
            }
        }
        ui.vertical_centered(|ui| kit::note(ui, language.any_summary(&last.save)));
        ui.add_space(4.0);
    }
}

/// The ways into the game, in the order shown.
fn menu(ui: &mut Ui, shell: &mut Shell) {
    let language = shell.language();
    if entry(ui, "title.new", tr!(language, "new-title")) {
        shell.open(Destination::NewGame { position: None });
    }
    if entry(ui, "title.tutorial", tr!(language, "new-tutorial")) {
        shell.open(Destination::Tutorial);
    }
    if entry(ui, "title.load", tr!(language, "load-title")) {
        shell.open_load();
    }
    if entry(ui, "title.battles", tr!(language, "battle-list")) {
        shell.open(Destination::Battles { opened: None });
    }
    if entry(ui, "title.history", tr!(language, "history-title")) {
        shell.open(Destination::RealWar { scenario: shell.scenario.clone(), at: None });
    }
    if entry(ui, "title.study", tr!(language, "wars-menu")) {
        shell.open(Destination::Study { from: None });
    }
    if entry(ui, "title.editor", tr!(language, "editor-title")) {
        shell.open(Destination::Editor { opened: None });
    }
}

fn entry(ui: &mut Ui, name: &str, text: String) -> bool {
    Button::new(name, text).width(ui.available_width()).height(36.0).show(ui).clicked()
}

fn masthead(ui: &mut Ui, language: Language) {
    ui.vertical_centered(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.label(
            RichText::new("FRENTE")
                .font(theme::serif(68.0))
                .extra_letter_spacing(7.0)
                .line_height(Some(84.0)),
        );
        let (rule, _) = ui.allocate_exact_size(egui::vec2(ui.available_width(), 14.0), egui::Sense::hover());
        ui.painter().hline(rule.x_range(), rule.top() + 1.0, Stroke::new(2.0, theme::INK));
        ui.painter().hline(rule.x_range(), rule.top() + 5.5, Stroke::new(1.0, theme::INK));
        ui.label(RichText::new(tr!(language, "title-subtitle")).font(theme::italic(21.0)));
    });
}

/// Laid out from the bottom up.
fn foot(ui: &mut Ui, shell: &mut Shell) {
    let language = shell.language();
    ui.horizontal(|ui| {
        for other in Language::ALL.into_iter().filter(|&other| other != language) {
            if kit::link(
                ui,
                &format!("title.language.{}", other.code()),
                tr!(other, "settings-language-name"),
            ) {
                shell.settings.language = Some(other);
            }
        }
        ui.add_space(8.0);
        if kit::link(ui, "title.credits", tr!(language, "manual-credits")) {
            shell.open_manual(Topic::Credits);
        }
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| kit::note(ui, env!("CARGO_PKG_VERSION")));
    });
    ui.add_space(4.0);
    ui.horizontal(|ui| {
        // A page is closed by its browser.
        let can_quit = platform::EXCHANGE.is_none();
        let width =
            if can_quit { (ui.available_width() - 16.0) / 3.0 } else { (ui.available_width() - 8.0) / 2.0 };
        let mut small = |name, text| Button::new(name, text).width(width).show(ui).clicked();
        if small("title.manual", tr!(language, "manual-title")) {
            shell.open_manual(Topic::Contents);
        }
        if small("title.settings", tr!(language, "settings-title")) {
            shell.open_settings();
        }
        if can_quit && small("title.quit", tr!(language, "title-quit")) {
            shell.quit();
        }
    });
}

impl Screen for Title {
    fn show(&mut self, egui: &Context, shell: &mut Shell) {
        let frame = Frame::new().fill(theme::PAPER).inner_margin(Margin::symmetric(40, 24));
        egui::SidePanel::left("title").exact_width(440.0).resizable(false).frame(frame).show(egui, |ui| {
            ui.add_space((ui.available_height() - 672.0).max(0.0) * 0.3);
            masthead(ui, shell.language());
            ui.add_space(20.0);
            self.offer_to_continue(ui, shell);
            menu(ui, shell);
            let bottom = ui.max_rect().with_min_y(ui.max_rect().bottom() - 64.0);
            foot(
                &mut ui
                    .new_child(egui::UiBuilder::new().max_rect(bottom).layout(Layout::bottom_up(Align::Min))),
                shell,
            );
        });
        kit::map_panel(egui, |ui| {
            drop(self.backdrop.show(ui, shell, Look { still: true, ..Look::default() }))
        });
    }
}
