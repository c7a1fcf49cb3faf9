//! Numbers, Home, the settings and the notices.

phrases! {
    // Numbers
    Thousands: "{0},{1}", "{0}\u{a0}{1}";
    Percent: "{0}%", "{0} %";

    // Shell and home
    AppName: "Face à Face", "Face à Face";
    HomeTitle: "Face à Face · Two games for two", "Face à Face · Deux jeux à deux";
    PageTitle: "{0} · Face à Face", "{0} · Face à Face";
    Tagline: "Two games on one screen, with a friend or against the computer.",
        "Deux jeux sur un seul écran, à deux ou contre l’ordinateur.";
    DiceGame: "Pig", "Le Cochon";
    DiceBlurb: "Roll again, or bank it before a 1 takes it all?", "Relancer, ou tout garder avant le 1 fatal ?";
    ArenaGame: "The Arena", "L’Arène";
    ArenaBlurb: "Race for the best weapon, then pick your moment.", "Prenez la meilleure arme, puis frappez.";
    Resume: "Resume", "Reprendre";
    TwoPlayers: "Two players", "À deux";
    Alone: "Play the computer", "Contre l’ordinateur";
    ScoreLine: "{0}: {1} · {3}: {2}", "{0} : {1} · {3} : {2}";
    Labelled: "{0}: {1}", "{0} : {1}";
    Home: "Home", "Accueil";
    OtherLanguage: "Français", "English";
    NotFound: "Page not found", "Page introuvable";
    NotFoundHint: "This roll went off the table.", "Ce dé a roulé sous la table.";
    BackHome: "Back to the games", "Retour aux jeux";
    Install: "Install the app", "Installer l’application";
    InstallOnIos: "Tap Share in your browser, then “Add to Home Screen”. The games then open like any app, even offline.",
        "Touchez Partager dans votre navigateur, puis « Sur l’écran d’accueil ». Les jeux s’ouvriront comme une application, même hors ligne.";
    Close: "Close", "Fermer";
    Cancel: "Cancel", "Annuler";

    // Settings
    Settings: "Settings", "Réglages";
    NameOf: "Name of player {0}", "Nom du joueur {0}";
    NameTooLong: "Too long: a name has at most {0} characters.", "Trop long : un nom compte au plus {0} caractères.";
    NameInvisible: "This name shows nothing: type some letters.", "Ce nom est invisible : tapez quelques lettres.";
    NameTaken: "Someone else has this name.", "Ce nom est déjà pris.";
    People: "People", "Joueurs";
    EditPeople: "Names and faces", "Noms et visages";
    AddPerson: "Add a person", "Ajouter quelqu’un";
    RosterFull: "There is room for {0} people.", "Il y a de la place pour {0} personnes.";
    AvatarOf: "Face of {0}", "Visage : {0}";
    Remove: "Remove", "Retirer";
    RemoveWho: "Remove {0}", "Retirer {0}";
    RemoveTitle: "Remove this person?", "Retirer cette personne ?";
    RemoveWarning: "{0} will leave the list. Their past games stay in the history.",
        "{0} quittera la liste. Ses parties passées restent dans l’historique.";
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
    FaceToFace: "Face to face: turn player 2’s side around", "Face à face : retourner le côté du joueur 2";
    Shortcuts: "Keyboard shortcuts", "Raccourcis clavier";
    Threats: "Arena: show where the opponent could attack", "Arène : montrer où l’adversaire peut attaquer";
    TapToPreview: "Arena: on touch, confirm each move with a second tap",
        "Arène : confirmer chaque déplacement par un second appui";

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
    NotArchiving: "Finished games aren’t reaching the history: its storage is blocked or full. You can play on.",
        "Les parties finies n’entrent plus dans l’historique : son stockage est bloqué ou plein. Vous pouvez continuer.";
    AtRisk: "Safari erases this history after a week away. Export a backup, or install the app and import it there.",
        "Safari efface cet historique après une semaine d’absence. Exportez une copie, ou installez l’application et importez-la.";
    SaveDamaged: "it is cut short or damaged", "elle est tronquée ou abîmée";
    SaveImpossible: "it breaks the rules", "elle enfreint les règles";
    SaveNewer: "it comes from a newer version", "elle vient d’une version plus récente";
}
