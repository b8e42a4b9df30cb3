/* The commands of wuzi-cli, each in its own file. argv[0] is the command's name; the result is
 * the exit status. */
#pragma once

int wz_command_play (int argc, char **argv);
int wz_command_info (int argc, char **argv);
int wz_command_convert (int argc, char **argv);
int wz_command_best (int argc, char **argv);
int wz_command_serve (int argc, char **argv);
int wz_command_solve (int argc, char **argv);
int wz_command_review (int argc, char **argv);
int wz_command_find (int argc, char **argv);
int wz_command_history (int argc, char **argv);
int wz_command_fifths (int argc, char **argv);
int wz_command_book (int argc, char **argv);
int wz_command_match (int argc, char **argv);
int wz_command_bench (int argc, char **argv);
int wz_command_merge (int argc, char **argv);
int wz_command_worksheet (int argc, char **argv);
