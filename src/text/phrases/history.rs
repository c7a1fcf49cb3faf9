//! The history and the backup.

phrases! {
    // History
    History: "History", "Historique";
    Records: "Records", "Palmarès";
    RecordsOf: "Whose records", "Palmarès de";
    Everyone: "Everyone", "Tous";
    AllComers: "All opponents", "Contre tous";
    NoGamesYet: "Finish a game, and it will be kept here.", "Terminez une partie, et elle sera gardée ici.";
    Draws: "Draws", "Nulles";
    DrawsWithPerfect: "{0} {0|draw|draws} against Perfect: a feat!", "{0} {0|nulle|nulles} contre Parfait : un exploit !";
    Streak: "Wins in a row", "Victoires de suite";
    BestStreak: "Best streak", "Meilleure série";
    BestTurn: "Best Pig turn", "Meilleur tour au Cochon";
    FairDie: "Is the die fair?", "Le dé est-il honnête ?";
    FaceCount: "{0}: {1} {1|time|times}", "{0} : {1} {1|fois|fois}";
    TooFewRolls: "{0} {0|roll|rolls} so far: too few to tell.", "{0} {0|lancer|lancers} pour l’instant : trop peu pour juger.";
    NormalLuck: "Over {0} rolls, this is within normal luck.", "Sur {0} lancers, rien d’anormal.";
    UnusualLuck: "Over {0} rolls, this is unusual: a fair die strays this far less than once in 100.",
        "Sur {0} lancers, c’est inhabituel : un dé honnête s’écarte autant moins d’une fois sur 100.";
    PastGames: "{0} {0|game|games}", "{0} {0|partie|parties}";
    Beat: "{0} beat {1}", "{0} bat {1}";
    Drew: "{0} drew with {1}", "Nulle entre {0} et {1}";
    PigTo: "Pig to {0}", "Le Cochon en {0}";
    WithHeadStart: "head start", "avec avance";
    OlderGames: "Show older games", "Voir les parties plus anciennes";
    Delete: "Delete", "Supprimer";
    DeleteTitle: "Delete this game?", "Supprimer cette partie ?";
    DeleteWarning: "It will leave the history and the records, for good.", "Elle quittera l’historique et le palmarès, pour de bon.";
    NoSuchGame: "This game isn’t in this device’s history.", "Cette partie n’est pas dans l’historique de cet appareil.";

    // Backup
    Backup: "Backup", "Copie de sauvegarde";
    BackupHint: "Everything stays on this device. A backup keeps it safe, or takes it to another.",
        "Tout reste sur cet appareil. Une copie le met à l’abri, ou l’emporte sur un autre.";
    Export: "Export", "Exporter";
    SendBackup: "Send", "Envoyer";
    Import: "Import", "Importer";
    ImportTitle: "Import this backup?", "Importer cette copie ?";
    ImportHolds: "Made on {0}, it holds {1} finished {1|game|games}, {2} under way and {3} solved {3|puzzle|puzzles}.",
        "Faite le {0}, elle contient {1} {1|partie terminée|parties terminées}, {2} en cours et {3} {3|énigme résolue|énigmes résolues}.";
    ImportMerges: "They will be added to what is here.", "Tout cela s’ajoutera à ce qui est déjà ici.";
    ImportSkips: "{0} impossible {0|game|games} will be skipped: {1}.", "{0} {0|partie impossible sera ignorée|parties impossibles seront ignorées} : {1}.";
    PlaceInFile: "no. {0}", "nº {0}";
    ImportNoRoom: "There is no room on the list for {0} of its people. Their games will still be kept.",
        "La liste n’a pas de place pour {0} de ses joueurs. Leurs parties seront quand même gardées.";
    ReplaceSettings: "Replace my settings with the backup’s", "Remplacer mes réglages par ceux de la copie";
    ReplaceGame: "{0}: replace my game under way with the backup’s", "{0} : remplacer ma partie en cours par celle de la copie";
    Imported: "Backup imported: {0} {0|game|games} added.", "Copie importée : {0} {0|partie ajoutée|parties ajoutées}.";
    AndSkipped: "{0} {1} impossible {1|game was|games were} skipped.", "{0} {1} {1|partie impossible a été ignorée|parties impossibles ont été ignorées}.";
    BadBackup: "This file can’t be imported: {0}. Nothing has changed.", "Impossible d’importer ce fichier : {0}. Rien n’a changé.";
    FileTooLarge: "it is larger than {0} MB", "il dépasse {0} Mo";
    FileUnreadable: "the browser couldn’t read it", "le navigateur n’a pas pu le lire";
    FileEmpty: "it is empty", "il est vide";
    FileForeign: "it is not a Face à Face backup", "ce n’est pas une copie de Face à Face";
    FileCutShort: "it is cut short", "il est tronqué";
    FileDamaged: "it is damaged at line {0}", "il est abîmé à la ligne {0}";
    FileGarbled: "its accents were garbled, so save it again as UTF-8", "ses accents sont illisibles, enregistrez-le de nouveau en UTF-8";
    FileNewer: "it comes from a newer version, so update the app first", "il vient d’une version plus récente, mettez d’abord l’application à jour";
}
