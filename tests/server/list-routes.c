/* list-routes: prints the method and path of each row in the server's table of routes. */
#include "mayhem/server/api/api.h"

int main(void) {
    for (const ApiRoute *route = api_routes; route->path; route++)
        printf("%s %s\n", route->method == HTTP_POST ? "POST" : "GET", route->path);
    return 0;
}
