declare module "core-js";
declare module "focus-visible";
declare module "wicg-inert";
