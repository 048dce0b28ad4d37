/* The least that an SDL2 game needs: a window with one frame in it. Then it waits. */
#include <SDL.h>
#include <unistd.h>

int main(void)
{
    SDL_Window *window = SDL_Init(SDL_INIT_VIDEO) ? NULL : SDL_CreateWindow("", 0, 0, 320, 240, 0);
    SDL_Surface *frame = window ? SDL_GetWindowSurface(window) : NULL;
    if (!frame || SDL_FillRect(frame, NULL, 1) || SDL_UpdateWindowSurface(window)) {
        fprintf(stderr, "SDL: %s\n", SDL_GetError());
        return 1;
    }
    return pause();
}
