//! Export and import.

use std::sync::Arc;

use face_a_face::{GameKind, Settings};

use super::{Command, Controller, Dialog, Notice, Request};
use crate::scorebook::{Backup, BackupError, PastGame, SavedGame};

/// Something that a backup and the device both have, and that can't be added up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Replace {
    Settings,
    Game(GameKind),
}

/// A backup that has been read, and waits to be confirmed.
#[derive(Clone, Debug)]
pub struct Import {
    pub backup: Arc<Backup>,
    /// Each is the device's own unless the player has ticked it.
    pub conflicts: Vec<(Replace, bool)>,
    pub people_without_room: usize,
}

/// By identity: a backup may hold thousands of games.
impl PartialEq for Import {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.backup, &other.backup) && self.conflicts == other.conflicts
    }
}

impl Controller {
    pub(super) fn export(&mut self, history: Vec<PastGame>, by_sheet: bool) {
        let shelf = &self.shelf;
        let backup = Backup {
            exported: self.world.now(),
            roster: shelf.roster.clone(),
            series: shelf.series.clone(),
            settings: shelf.settings.clone(),
            progress: shelf.progress.clone(),
            under_way: GameKind::BOTH
                .into_iter()
                .filter_map(|kind| shelf.under_way(kind).cloned())
                .collect(),
            history,
            skipped: Vec::new(),
            skipped_under_way: Vec::new(),
        };
        // The file names people by their ids, which must outlive this page.
        self.shelf.roster.change();
        let name = format!("face-a-face-{}.json", self.world.today());
        self.command(Command::Offer { name, text: backup.write(), by_sheet });
    }

    pub(super) fn begin_import(&mut self, file: Result<String, BackupError>) {
        self.notices.clear(&Notice::is_about_a_file);
        match file {
            Ok(text) => self.reading = Some(text.into()),
            Err(error) => self.notices.show(Notice::BadBackup(error)),
        }
    }

    pub const fn is_reading_backup(&self) -> bool {
        self.reading.is_some()
    }

    pub(super) fn offer_import(&mut self, backup: Result<Arc<Backup>, BackupError>) {
        match self.reading.take().map(|_| backup) {
            Some(Ok(backup)) => {
                let conflicts =
                    self.conflicts_with(&backup).into_iter().map(|part| (part, false)).collect();
                let people_without_room = if self.is_unused() {
                    0
                } else {
                    backup.people_without_room(&self.shelf.roster)
                };
                self.open(Dialog::Import(Import { backup, conflicts, people_without_room }));
            }
            Some(Err(error)) => self.notices.show(Notice::BadBackup(error)),
            None => {}
        }
    }

    fn conflicts_with(&self, backup: &Backup) -> Vec<Replace> {
        let settings = &*self.shelf.settings;
        let differ = *settings != Settings::default() && *settings != backup.settings;
        let games = backup.under_way.iter().filter_map(|theirs| {
            let ours = self.shelf.under_way(theirs.game.kind())?;
            (ours.game != theirs.game).then_some(Replace::Game(ours.game.kind()))
        });
        differ.then_some(Replace::Settings).into_iter().chain(games).collect()
    }

    /// Whether the device has only guests who have never played, and whom a backup's people can replace.
    fn is_unused(&self) -> bool {
        let shelf = &self.shelf;
        shelf.progress.games_finished == 0
            && shelf.series.is_empty()
            && shelf.roster.present().all(|person| person.name.is_blank())
            && GameKind::BOTH.into_iter().all(|kind| shelf.under_way(kind).is_none())
    }

    pub(super) fn choose_to_replace(&mut self, part: Replace, is_on: bool) {
        if let Some(Dialog::Import(import)) = &mut self.dialog {
            import
                .conflicts
                .iter_mut()
                .filter(|conflict| conflict.0 == part)
                .for_each(|conflict| conflict.1 = is_on);
        }
    }

    pub(super) fn import(&mut self, Import { backup, conflicts, .. }: &Import) {
        // Asked again, since another tab may have played while the dialog was open.
        let kept: Vec<Replace> = self
            .conflicts_with(backup)
            .into_iter()
            .filter(|&part| !conflicts.contains(&(part, true)))
            .collect();
        if self.is_unused() {
            *self.shelf.roster.change() = backup.roster.clone();
            for kind in GameKind::BOTH {
                if let Some(saved) = self.shelf.game_slot(kind).change() {
                    saved.sides = Some(backup.roster.seat(saved.game.seating().computer));
                }
            }
        }
        let shelf = &mut self.shelf;
        let people = backup.merge_into(
            shelf.roster.change(),
            shelf.series.change(),
            shelf.progress.change(),
        );
        if !kept.contains(&Replace::Settings) {
            *shelf.settings.change() = backup.settings.clone();
        }
        for saved in &backup.under_way {
            let kind = saved.game.kind();
            // A game that has since been played to its end stays ended.
            let is_finished_here = shelf.game(kind).is_some_and(|ours| {
                ours.id == saved.id && ours.game.position().outcome().is_some()
            });
            let is_here = shelf.game(kind).is_some_and(|ours| ours.game == saved.game);
            if !kept.contains(&Replace::Game(kind)) && !is_finished_here && !is_here {
                let sides = saved.sides.as_ref().map(|sides| people.translate(sides));
                let id = Some(self.world.new_id());
                *shelf.game_slot(kind).change() = Some(SavedGame { id, sides, ..saved.clone() });
            }
        }
        let mut games = backup.history.clone();
        for game in &mut games {
            game.played.sides = people.translate(&game.played.sides);
        }
        self.ask(Request::Import {
            games,
            skipped: backup.skipped.len() + backup.skipped_under_way.len(),
        });
    }
}
