/**
 * The workbench. Its commands, flags and exit codes are its interface; its classes are public only to reach each other.
 */
package workbench;
