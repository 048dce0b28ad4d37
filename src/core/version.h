/* The version that every program prints for --version. */
#ifndef CORE_VERSION_H
#define CORE_VERSION_H

#define SKERRY_VERSION "0.1.0"

#endif
