// Makes the art, sound and maps of Moonwell and of the platformer template, over those that are there.
import "./sprites.mjs";
import "./maps.mjs";
import "./sounds.mjs";
