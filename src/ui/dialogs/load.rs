//! The dialog that opens a saved game or a position.

use std::path::PathBuf;

use egui::{Align, Context, Key, Label, Layout, RichText, ScrollArea, TextEdit, Ui, vec2};

use super::browse::Browse;
use crate::store::{AnySave, FileEntry, FileError, FileKind, Library, Source, Storable, any_save};
use crate::text::{Language, printable, tr};
use crate::ui::kit::{self, Button, Icon};
use crate::ui::probe::Named;
use crate::ui::shell::Shell;
use crate::ui::{platform, theme};

struct Row {
    name: String,
    /// `None` for a built-in file.
    file: Option<FileEntry>,
    /// A game's older autosaves, until they are given rows of their own.
    earlier: Vec<FileEntry>,
    /// It is one of those.
    is_earlier: bool,
    /// Read when the row first comes into sight; `Err` if the file cannot be.
    about: Option<Result<About, ()>>,
}

/// What a file turns out to hold.
struct About {
    /// A game's name and seed, by which its autosaves are listed.
    game: Option<String>,
    summary: String,
    has_replay: bool,
}

impl Row {
    fn new(name: String, file: Option<FileEntry>) -> Self {
        Self { name, file, earlier: Vec::new(), is_earlier: false, about: None }
    }

    fn source(&self, library: &Library, kind: FileKind) -> Result<Source, FileError> {
        self.file.as_ref().map_or_else(|| library.named(kind, &self.name), |file| library.read(&file.path))
    }
}

pub struct Load {
    kind: FileKind,
    autosaves: bool,
    rows: Vec<Row>,
    /// The file whose deletion is yet to be confirmed.
    deleting: Option<PathBuf>,
    path: String,
    browse: Browse,
    /// The save that is to be watched, not played.
    replayed: Option<Result<Source, FileError>>,
}

impl Load {
    pub fn new(library: &Library, kind: FileKind) -> Self {
        let autosaves = kind.is_save() && library.list(kind).is_empty();
        let mut dialog = Self {
            kind,
            autosaves,
            rows: Vec::new(),
            deleting: None,
            path: String::new(),
            browse: Browse::default(),
            replayed: None,
        };
        dialog.list(library);
        dialog
    }

    fn list(&mut self, library: &Library) {
        let of_file = |file: FileEntry| Row::new(file.name(), Some(file));
        if self.autosaves {
            let games = library.autosaves_by_game().into_iter().filter_map(|game| {
                let is_wanted = self.kind == FileKind::Save || game.first()?.kind.file_kind() == self.kind;
                let mut files = game.into_iter().map(|autosave| autosave.entry);
                let latest = of_file(files.next().filter(|_| is_wanted)?);
                Some(Row { earlier: files.collect(), ..latest })
            });
            self.rows = games.collect();
        } else {
            let mut files = library.list(self.kind);
            files.sort_by_key(|file| std::cmp::Reverse(file.written));
            let is_built_in = |name: &String| files.iter().all(|file| file.name() != *name);
            let built_in: Vec<_> = library.names(self.kind).into_iter().filter(is_built_in).collect();
            self.rows = files
                .into_iter()
                .map(of_file)
                .chain(built_in.into_iter().map(|name| Row::new(name, None)))
                .collect();
        }
    }

    /// True when closed.
    pub fn show(&mut self, egui: &Context, shell: &mut Shell) -> bool {
        let (language, mut chosen) = (shell.language(), None);
        let title = match self.kind {
            FileKind::Save => tr!(language, "load-title"),
            FileKind::BattleSave => tr!(language, "battle-load"),
            FileKind::OperationSave => tr!(language, "op-load"),
            _ => tr!(language, "load-position"),
        };
        let dismissed = kit::modal(egui, "load", &title, 720.0, |ui| {
            let lists = [(false, tr!(language, "load-saves")), (true, tr!(language, "load-autosaves"))];
            if self.kind.is_save() && kit::choice(ui, "load.list", &mut self.autosaves, lists) {
                self.list(&shell.library);
            }
            ui.allocate_ui(vec2(ui.available_width(), 390.0), |ui| chosen = self.files(ui, shell));
            ui.separator();
            chosen = chosen.take().or(self.elsewhere(ui, shell));
        });
        let closed = dismissed || chosen.is_some() || self.replayed.is_some();
        self.replayed.take().into_iter().for_each(|source| shell.replay_file(source));
        chosen.into_iter().for_each(|source| shell.open_file(source));
        closed
    }

    fn files(&mut self, ui: &mut Ui, shell: &mut Shell) -> Option<Result<Source, FileError>> {
        let (mut chosen, mut has_read) = (None, false);
        if self.rows.is_empty() {
            ui.centered_and_justified(|ui| kit::note(ui, tr!(shell.language(), "load-none")));
            return None;
        }
        let scroll = ScrollArea::vertical().id_salt(self.autosaves).auto_shrink(false);
        let count = self.rows.len();
        scroll.show_rows(ui, 50.0, count, |ui, seen| {
            for at in seen {
                let Some(row) = self.rows.get_mut(at) else { break };
                // One file a frame, so that a long list opens at once.
                if row.about.is_none() && !std::mem::replace(&mut has_read, true) {
                    row.about = Some(about(row.source(&shell.library, self.kind), shell).map_err(drop));
                    ui.ctx().request_repaint();
                }
                let layout = Layout::right_to_left(Align::Center);
                if ui
                    .allocate_ui_with_layout(vec2(ui.available_width(), 50.0), layout, |ui| {
                        self.row(ui, shell, at)
                    })
                    .inner
                {
                    chosen = self.rows.get(at).map(|row| row.source(&shell.library, self.kind));
                }
            }
        });
        chosen
    }

    /// True if the file is to be opened.
    fn row(&mut self, ui: &mut Ui, shell: &mut Shell, at: usize) -> bool {
        let (language, row) = (shell.language(), &self.rows[at]);
        ui.painter().rect(ui.max_rect(), 3, theme::CARD, (1.0, theme::SHADE), egui::StrokeKind::Inside);
        ui.add_space(10.0);
        let open = kit::button(ui, &format!("load.open.{at}"), tr!(language, "load-open"));
        if matches!(row.about, Some(Ok(About { has_replay: true, .. })))
            && kit::button(ui, &format!("load.replay.{at}"), tr!(language, "replay-short"))
        {
            self.replayed = Some(row.source(&shell.library, self.kind));
        }
        let deleted = file_buttons(ui, shell, row, at, &mut self.deleting);
        let earlier = tr!(language, "load-earlier", count = row.earlier.len());
        let expanded = !row.earlier.is_empty() && kit::link(ui, &format!("load.earlier.{at}"), earlier);
        let written = row.file.as_ref().and_then(|file| file.written);
        kit::note(
            ui,
            written
                .map(|written| ago((platform::now() as u64).saturating_sub(written), language))
                .unwrap_or_default(),
        );
        let (game, about, colour) = match &row.about {
            Some(Ok(about)) => (about.game.clone(), about.summary.clone(), theme::FADED),
            Some(Err(())) => (None, tr!(language, "load-faulty"), theme::DANGER),
            None => (None, String::new(), theme::FADED),
        };
        let name = match game {
            _ if !self.autosaves => printable(&row.name),
            Some(game) if !row.is_earlier => game,
            _ => tr!(language, if row.is_earlier { "load-earlier-autosave" } else { "load-autosave" }),
        };
        let mut words = ui.available_rect_before_wrap().shrink2(vec2(10.0, 7.0));
        words.min.x += if row.is_earlier { 20.0 } else { 0.0 };
        let mut ui =
            ui.new_child(egui::UiBuilder::new().max_rect(words).layout(Layout::top_down(Align::Min)));
        ui.spacing_mut().item_spacing.y = 2.0;
        ui.add(Label::new(RichText::new(name).font(theme::bold(theme::BODY))).truncate());
        ui.add(Label::new(RichText::new(about).size(theme::SMALL).color(colour)).truncate());
        if deleted {
            self.list(&shell.library);
        } else if expanded {
            let earlier = std::mem::take(&mut self.rows[at].earlier).into_iter();
            let rows = earlier.map(|file| Row { is_earlier: true, ..Row::new(file.name(), Some(file)) });
            self.rows.splice(at + 1..at + 1, rows);
        }
        open
    }

    fn elsewhere(&mut self, ui: &mut Ui, shell: &Shell) -> Option<Result<Source, FileError>> {
        let language = shell.language();
        if let Some(exchange) = platform::EXCHANGE {
            if kit::button(ui, "load.upload", tr!(language, "load-upload")) {
                (exchange.upload)();
            }
            kit::note(ui, tr!(language, "load-in-browser"));
            return None;
        }
        let asked = ui.horizontal(|ui| {
            let field = TextEdit::singleline(&mut self.path).margin(vec2(8.0, 6.0)).desired_width(490.0);
            let hint = if cfg!(windows) { "load-path" } else { "load-path-or-drop" };
            let field = ui.add(field.hint_text(tr!(language, hint))).named("load.path");
            let open = Button::new("load.open-path", tr!(language, "load-open"))
                .enabled(!self.path.trim().is_empty(), tr!(language, "why-no-path"));
            let entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
            let is_typed = (open.show(ui).clicked() || entered) && !self.path.trim().is_empty();
            let browsed =
                self.browse.show(ui, "load.browse", language, (shell.library.folder(self.kind), None));
            browsed.or_else(|| is_typed.then(|| platform::typed_path(&self.path)))
        });
        kit::note(
            ui,
            tr!(language, "load-folder", folder = shell.library.folder(self.kind).display().to_string()),
        );
        asked.inner.map(|path| shell.library.find(self.kind, &path))
    }
}

/// Delete, which asks first, and in a browser download. True once a row's files have been deleted.
fn file_buttons(
    ui: &mut Ui,
    shell: &mut Shell,
    row: &Row,
    at: usize,
    deleting: &mut Option<PathBuf>,
) -> bool {
    let (language, Some(file)) = (shell.language(), &row.file) else { return false };
    if deleting.as_ref() == Some(&file.path) {
        let keep = kit::button(ui, "load.keep", tr!(language, "load-keep"));
        let delete = kit::primary(ui, "load.confirm", tr!(language, "load-confirm"));
        deleting.take_if(|_| keep || delete);
        let remove = |file: &FileEntry| shell.library.remove(&file.path);
        let removed = delete.then(|| row.earlier.iter().chain([file]).try_for_each(remove));
        return removed.map(|removed| removed.map_err(|error| shell.report(&error))).is_some();
    }
    if Button::icon(&format!("load.delete.{at}"), Icon::Bin, tr!(language, "load-delete"))
        .quiet()
        .show(ui)
        .clicked()
    {
        *deleting = Some(file.path.clone());
    }
    if let Some(exchange) = platform::EXCHANGE
        && Button::icon(&format!("load.download.{at}"), Icon::Download, tr!(language, "save-download"))
            .quiet()
            .show(ui)
            .clicked()
    {
        match shell.library.read(&file.path) {
            Ok(source) => (exchange.download)(&format!("{}.ron", file.name()), source.text()),
            Err(error) => shell.report(&error),
        }
    }
    false
}

fn about(source: Result<Source, FileError>, shell: &Shell) -> Result<About, FileError> {
    let (source, language) = (source?, shell.language());
    let summary = match source.kind()? {
        kind if kind.is_save() => {
            let save = AnySave::read(&source)?;
            let (name, seed) =
                any_save!(&save, save => (save.game.rules().name(), save.game.seed().0.to_string()));
            let game = Some(printable(&tr!(language, "load-game", name = language.label(name), seed = seed)));
            return Ok(About {
                game,
                summary: language.any_summary(&save),
                has_replay: matches!(save, AnySave::War(_)),
            });
        }
        FileKind::Position => {
            let (position, setup, _) = shell.read_position(&source)?;
            let name = position.name.map(|name| format!("{} · ", language.label(&name))).unwrap_or_default();
            format!("{name}{} · {}", language.turn(setup.turn), language.side(setup.side))
        }
        other => language.file_kind(other),
    };
    Ok(About { game: None, summary, has_replay: false })
}

fn ago(seconds: u64, language: Language) -> String {
    match seconds / 60 {
        0 => tr!(language, "load-just-now"),
        minutes @ ..60 => tr!(language, "load-minutes", count = minutes),
        minutes @ ..2880 => tr!(language, "load-hours", count = minutes / 60),
        minutes => tr!(language, "load-days", count = minutes / 1440),
    }
}
