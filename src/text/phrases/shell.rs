//! Numbers, Home, the settings and the notices.

phrases! {
    // Numbers
    Thousands: "{0},{1}", "{0}\u{a0}{1}";
    Percent: "{0}%", "{0} %";

    // Shell and home
    AppName: "Face à Face", "Face à Face";
    HomeTitle: "Face à Face · Two games for two", "Face à Face · Deux jeux à deux";
    PageTitle: "{0} · Face à Face", "{0} · Face à Face";
    DiceGame: "Pig", "Le Cochon";
    ArenaGame: "The Arena", "L’Arène";
    TwoPlayers: "Two players", "À deux";
    Alone: "Play the computer", "Contre l’ordi";
    GamesUnderWay: "Games under way", "Parties en cours";
    ResumeGame: "Resume {0}", "Reprendre {0}";
    GiveUpGame: "Give up {0}", "Laisser tomber {0}";
    MoreGames: "{0} more {0|game|games}", "{0} {0|autre partie|autres parties}";
    ScoreLine: "{0}: {1} · {3}: {2}", "{0} : {1} · {3} : {2}";
    Labelled: "{0}: {1}", "{0} : {1}";
    Home: "Home", "Accueil";
    OtherLanguage: "Français", "English";
    NotFound: "Page not found", "Page introuvable";
    NotFoundHint: "This roll went off the table.", "Ce dé a roulé sous la table.";
    BackHome: "Back to the games", "Retour aux jeux";
    Install: "Install the app", "Installer l’appli";
    SafariForgets: "Safari erases your people and games after a week away. Add the app to your Home Screen or Dock, or save a backup.",
        "Safari efface vos joueurs et vos parties après une semaine sans visite. Ajoutez l’appli à l’écran d’accueil ou au Dock, ou enregistrez une copie.";
    BackUp: "Save a backup", "Enregistrer une copie";
    InstalledAppIsEmpty: "On an iPhone or iPad, the installed app starts empty. To keep your people and games, save a backup now, and import it from the app’s History.",
        "Sur iPhone et iPad, l’appli installée démarre vide. Pour garder vos joueurs et vos parties, enregistrez une copie maintenant, puis importez-la depuis l’Historique de l’appli.";
    BackUpFirst: "Save a backup first", "Enregistrer une copie d’abord";
    InstallOnIos: "Then tap Share in your browser, and “Add to Home Screen”. The games will open like any app, even offline.",
        "Touchez ensuite Partager dans votre navigateur, puis « Sur l’écran d’accueil ». Les jeux s’ouvriront comme une appli, même hors ligne.";
    Close: "Close", "Fermer";
    Cancel: "Cancel", "Annuler";

    // Settings
    Settings: "Settings", "Réglages";
    NameOf: "Name of player {0}", "Nom du joueur {0}";
    NameTooLong: "Too long: a name has at most {0} characters.", "Trop long : un nom compte au plus {0} caractères.";
    NameInvisible: "This name shows nothing: type some letters.", "Ce nom est invisible : tapez quelques lettres.";
    NameTaken: "Someone else has this name.", "Ce nom est déjà pris.";
    People: "People", "Joueurs";
    EditPeople: "Edit", "Modifier";
    AddPerson: "Add a person", "Ajouter quelqu’un";
    RosterFull: "There is room for {0} people.", "Il y a de la place pour {0} personnes.";
    AvatarOf: "Face of {0}", "{0} : changer de visage";
    MoreAbout: "{0}: join, remove or erase", "{0} : réunir, retirer ou effacer";
    RemovedPeople: "No longer on the list", "Ils ne sont plus dans la liste";
    Remove: "Remove", "Retirer";
    RemoveFromList: "Remove from the list", "Retirer de la liste";
    RemoveTitle: "Remove this person?", "Retirer cette personne ?";
    RemoveWarning: "{0} will leave the list. Their past games stay in the history.",
        "{0} quittera la liste. Ses parties passées restent dans l’historique.";
    SwapFaces: "{0}: swap with {1}", "{0} : échanger avec {1}";
    BringBackTitle: "The same person as before?", "La même personne qu’avant ?";
    BringBackQuestion: "{0} was removed from the list, and can come back with their face, games and puzzles.",
        "{0} a quitté la liste, et peut y revenir avec son visage, ses parties et ses énigmes.";
    BringBack: "Bring them back", "Faire revenir";
    SomeoneNew: "Someone new", "Quelqu’un d’autre";
    EraseToo: "And erase them for good", "Et l’effacer pour de bon";
    EraseForGood: "Erase for good", "Effacer pour de bon";
    EraseTitle: "Erase this person?", "Effacer cette personne ?";
    EraseWarning: "{0} will be erased, with their face and puzzles, here and wherever a backup is imported. Their past games will read as a visitor’s, and count in nobody’s record.",
        "{0} disparaîtra avec son visage et ses énigmes, ici et partout où une copie sera importée. Ses parties passées seront celles d’un visiteur, et ne compteront plus pour personne.";
    Erase: "Erase", "Effacer";
    JoinWith: "The same person as someone else…", "C’est la même personne qu’une autre…";
    SameAs: "{0} is the same person as…", "{0} est la même personne que…";
    JoinTitle: "Join two people", "Réunir deux joueurs";
    JoinWarning: "{0} and {1} will be one person, called {1}, with all their games and puzzles. This can’t be undone.",
        "{0} et {1} ne feront plus qu’un, sous le nom de {1}, avec toutes leurs parties et énigmes. C’est définitif.";
    JoinRefused: "{0} and {1} have played each other, so they can’t be the same person.",
        "{0} et {1} ont déjà joué ensemble : ce n’est donc pas la même personne.";
    Join: "Join them", "Les réunir";
    Fox: "Fox", "Renard";
    Owl: "Owl", "Hibou";
    Bear: "Bear", "Ours";
    Frog: "Frog", "Grenouille";
    Cat: "Cat", "Chat";
    Rabbit: "Rabbit", "Lapin";
    Piglet: "Pig", "Cochon";
    Penguin: "Penguin", "Manchot";
    Lion: "Lion", "Lion";
    Panda: "Panda", "Panda";
    Mouse: "Mouse", "Souris";
    Chick: "Chick", "Poussin";
    LanguageSetting: "Language", "Langue";
    English: "English", "English";
    French: "Français", "Français";
    Theme: "Theme", "Thème";
    SystemTheme: "System", "Système";
    LightTheme: "Light", "Clair";
    DarkTheme: "Dark", "Sombre";
    Sound: "Sound and vibration", "Sons et vibrations";
    FaceToFace: "Face to face: turn player 2’s side around", "Face à face : tourner son côté de l’écran vers le joueur 2";
    Shortcuts: "Keyboard shortcuts", "Raccourcis clavier";
    Threats: "Arena: show where the opponent could attack", "Arène : montrer où l’adversaire peut attaquer";
    TapToPreview: "Arena: on touch, confirm each move with a second tap",
        "Arène : toucher deux fois une case pour s’y déplacer";

    // Notices
    UpdateReady: "A new version is ready. Your games will be kept.", "Une nouvelle version est prête. Vos parties seront conservées.";
    Update: "Update", "Mettre à jour";
    Reload: "Reload", "Recharger";
    NotSaving: "This browser isn’t saving: its storage is blocked or full. You can play on.",
        "Rien n’est enregistré : le stockage du navigateur est bloqué ou plein. Vous pouvez continuer à jouer.";
    NewerTab: "Another tab runs a newer version. Reload to keep in step with it.",
        "Un autre onglet utilise une version plus récente. Rechargez pour le suivre.";
    SetAside: "{0}: the save can’t be opened, because {1}. It has been set aside, untouched.",
        "{0} : impossible d’ouvrir la sauvegarde, car {1}. Elle a été mise de côté, intacte.";
    StuckInPlace: "{0}: the save can’t be opened, because {1}. There is no room to set it aside, so nothing new is saved there until you discard it.",
        "{0} : impossible d’ouvrir la sauvegarde, car {1}. Faute de place pour la mettre de côté, rien n’y est enregistré tant que vous ne la jetez pas.";
    SavesSetAside: "Saves that can’t be opened", "Sauvegardes illisibles";
    Download: "Download", "Télécharger";
    Discard: "Discard", "Jeter";
    DiscardTitle: "Discard this save?", "Jeter cette sauvegarde ?";
    DiscardWarning: "It will be gone for good. Download it first if you may want it mended.",
        "Elle disparaîtra pour de bon. Téléchargez-la d’abord si vous espérez la réparer.";
    Series: "Series", "Séries";
    UsualRules: "Usual rules", "Règles habituelles";
    NotArchiving: "Finished games aren’t reaching the history: {0}. You can play on.",
        "Les parties finies n’entrent plus dans l’historique : {0}. Vous pouvez continuer.";
    StorageRefuses: "its storage is blocked or full", "son stockage est bloqué ou plein";
    StorageIsSilent: "its storage isn’t answering", "son stockage ne répond pas";
    HistoryUntouched: "The history can’t be reached: {0}. Nothing has changed.", "L’historique est inaccessible : {0}. Rien n’a changé.";
    UnreadableGames: "{0} stored {0|game|games} can’t be read. {0|It is|They are} kept, and {0|goes|go} into every backup.",
        "{0} {0|partie enregistrée est illisible. Elle est gardée, et figure|parties enregistrées sont illisibles. Elles sont gardées, et figurent} dans chaque copie.";
    NoRoomToImport: "this browser’s storage is blocked or full", "le stockage du navigateur est bloqué ou plein";
    ImportCutShort: "An import was cut short: {0} finished {0|game is|games are} missing. Import the file again, after freeing some space if need be.",
        "Un import a été interrompu : il manque {0} {0|partie terminée|parties terminées}. Importez de nouveau le fichier, après avoir libéré de la place au besoin.";
    FileTooManyPeople: "it lists more than {0} people", "il compte plus de {0} personnes";
    FilePartDamaged: "its “{0}” part is damaged", "sa partie « {0} » est abîmée";
    SaveDamaged: "it is cut short or damaged", "elle est tronquée ou abîmée";
    SaveImpossible: "it breaks the rules", "elle enfreint les règles";
    SaveNewer: "it comes from a newer version", "elle vient d’une version plus récente";
}
