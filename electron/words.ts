import type { Language } from '../renderer/text/languages';

const ENGLISH = {
  gameFiles: 'Hallowmaze files',
  keepsCrashing: 'Hallowmaze keeps crashing and has to close',
  crashLogIsAt: 'Your saves are kept. The details are in this file:',
  about: 'About Hallowmaze',
  services: 'Services',
  hide: 'Hide Hallowmaze',
  hideOthers: 'Hide Others',
  unhide: 'Show All',
  quit: 'Quit Hallowmaze',
  editMenu: 'Edit',
  undo: 'Undo',
  redo: 'Redo',
  cut: 'Cut',
  copy: 'Copy',
  paste: 'Paste',
  selectAll: 'Select All',
  windowMenu: 'Window',
  minimize: 'Minimise',
  zoom: 'Zoom',
  togglefullscreen: 'Toggle Full Screen',
  close: 'Close Window',
};

export type Words = typeof ENGLISH;

/** What the shell itself shows. Like the dialogs around them, these follow the system's language. */
export const WORDS: Record<Language, Words> = {
  en: ENGLISH,
  fr: {
    gameFiles: 'Fichiers Hallowmaze',
    keepsCrashing: 'Hallowmaze plante à répétition et doit fermer',
    crashLogIsAt: 'Vos sauvegardes sont conservées. Les détails sont dans ce fichier\u00a0:',
    about: 'À propos de Hallowmaze',
    services: 'Services',
    hide: 'Masquer Hallowmaze',
    hideOthers: 'Masquer les autres',
    unhide: 'Tout afficher',
    quit: 'Quitter Hallowmaze',
    editMenu: 'Édition',
    undo: 'Annuler',
    redo: 'Rétablir',
    cut: 'Couper',
    copy: 'Copier',
    paste: 'Coller',
    selectAll: 'Tout sélectionner',
    windowMenu: 'Fenêtre',
    minimize: 'Placer dans le Dock',
    zoom: 'Réduire/agrandir',
    togglefullscreen: 'Activer/désactiver le plein écran',
    close: 'Fermer la fenêtre',
  },
};
