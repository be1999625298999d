CREATE TABLE keeper (id int PRIMARY KEY, name text, age int, hometown text, can_dive text);
CREATE TABLE tank (id int PRIMARY KEY, name text, zone text, water text, litres int, temperature real, keeper_id int REFERENCES keeper(id));
CREATE TABLE fish (id int PRIMARY KEY, name text, diet text, origin text, size_cm int, lifespan int, venomous text);
CREATE TABLE tank_fish (tank_id int REFERENCES tank(id), fish_id int REFERENCES fish(id), number int, year_added int);
INSERT INTO keeper VALUES (1,'Yara Minton',38,'Brixley','Yes'),(2,'Hugo Sallow',24,'Carnmouth','No'),(3,'Petra Lund',51,'Brixley','Yes');
INSERT INTO tank VALUES (1,'Open Blue','Ocean Hall','Salt',900000,23,1),(2,'Flooded Forest','Rivers','Fresh',60000,27,2),(3,'Lagoon','Ocean Hall','Salt',18000,26,1),(4,'Quarantine','Backstage','Fresh',2000,20,2);
INSERT INTO fish VALUES (1,'Lionfish','Carnivore','Indonesia',35,15,'Yes'),(2,'Piranha','Carnivore','Brazil',28,10,'No'),(3,'Yellow Tang','Herbivore','Hawaii',20,30,'No'),(4,'Neon Tetra','Omnivore','Brazil',3,5,'No');
INSERT INTO tank_fish VALUES (1,3,120,2018),(3,1,6,2021),(3,3,15,2021),(2,2,40,2015);

-- ? Find tank names that contain both Lionfish and Yellow Tang.
-- ? Where do lionfish and yellow tangs swim together?
SELECT T1.name FROM tank AS T1 JOIN tank_fish AS T2 ON T1.id = T2.tank_id JOIN fish AS T3 ON T2.fish_id = T3.id WHERE T3.name = 'Lionfish' INTERSECT SELECT T1.name FROM tank AS T1 JOIN tank_fish AS T2 ON T1.id = T2.tank_id JOIN fish AS T3 ON T2.fish_id = T3.id WHERE T3.name = 'Yellow Tang';

-- ? Give the name of the keeper of the tank named Lagoon.
-- ? Who looks after Lagoon?
SELECT T1.name FROM keeper AS T1 JOIN tank AS T2 ON T1.id = T2.keeper_id WHERE T2.name = 'Lagoon';

-- ? Which fish has the longest lifespan? Give its name and origin.
-- ? Name the longest-lived fish and say where it comes from.
SELECT name, origin FROM fish ORDER BY lifespan DESC LIMIT 1;

-- ? Show each zone and the total litres of its tanks.
-- ? For each section of the building, how much water is there?
SELECT zone, sum(litres) FROM tank GROUP BY zone;

-- ? List the names of tanks that have no fish.
-- ? Which tanks stand empty?
SELECT name FROM tank WHERE id NOT IN (SELECT tank_id FROM tank_fish);

-- ? What is the average size of fish whose origin is Brazil?
-- ? How big are the Brazilian species on average?
SELECT avg(size_cm) FROM fish WHERE origin = 'Brazil';

-- ? Find the total number of venomous fish in the tanks.
-- ? Adding up all the tanks, how many individual fish carry venom?
SELECT sum(T1.number) FROM tank_fish AS T1 JOIN fish AS T2 ON T1.fish_id = T2.id WHERE T2.venomous = 'Yes';

-- ? List hometown, age and name of each keeper.
-- ? Where is each keeper from, how old are they, and what is their name?
SELECT hometown, age, name FROM keeper;

-- ? Show the name and age of the keeper whose tank has the most litres.
-- ? Who is in charge of the biggest tank, and how old is that person?
SELECT T1.name, T1.age FROM keeper AS T1 JOIN tank AS T2 ON T1.id = T2.keeper_id ORDER BY T2.litres DESC LIMIT 1;

-- ? Which hometowns are shared by at least two keepers?
-- ? From what towns do two or more keepers come?
SELECT hometown FROM keeper GROUP BY hometown HAVING count(*) >= 2;

-- ? Give the names of tanks with a temperature above the average of Salt water tanks.
-- ? Which tanks are warmer than the salt ones are on average?
SELECT name FROM tank WHERE temperature > (SELECT avg(temperature) FROM tank WHERE water = 'Salt');

-- ? List the names of keepers who can dive and have an age below 40.
-- ? Which divers on the team are not yet 40?
SELECT name FROM keeper WHERE can_dive = 'Yes' AND age < 40;

-- ? Find the distinct names of fish in tanks whose keeper is Hugo Sallow.
-- ? What different species does Hugo Sallow care for?
SELECT DISTINCT T1.name FROM fish AS T1 JOIN tank_fish AS T2 ON T1.id = T2.fish_id JOIN tank AS T3 ON T2.tank_id = T3.id JOIN keeper AS T4 ON T3.keeper_id = T4.id WHERE T4.name = 'Hugo Sallow';

-- ? Show the origins of Carnivore fish that are not the origin of any Omnivore fish.
-- ? Which places supply carnivores but no omnivores?
SELECT origin FROM fish WHERE diet = 'Carnivore' EXCEPT SELECT origin FROM fish WHERE diet = 'Omnivore';

-- ? Give the number of tanks and the keeper name for each keeper.
-- ? How many tanks does each person look after? Count first, then the name.
SELECT count(*), T1.name FROM keeper AS T1 JOIN tank AS T2 ON T1.id = T2.keeper_id GROUP BY T1.id;

-- ? What is the most common diet among fish that are not venomous?
-- ? Among species with no venom, what way of feeding is most usual?
SELECT diet FROM fish WHERE venomous = 'No' GROUP BY diet ORDER BY count(*) DESC LIMIT 1;

-- ? How many keepers are not the keeper of any tank?
-- ? Count the staff who have no tank to look after.
SELECT count(*) FROM keeper WHERE id NOT IN (SELECT keeper_id FROM tank);

-- ? Show the name and zone of the Fresh water tank with the lowest temperature.
-- ? Which fresh water tank is coldest, and where do I find it?
SELECT name, zone FROM tank WHERE water = 'Fresh' ORDER BY temperature LIMIT 1;

-- ? List the fish names with a year added of 2021, with their tank names.
-- ? Which species arrived in 2021, and which tanks did they go into?
SELECT T1.name, T3.name FROM fish AS T1 JOIN tank_fish AS T2 ON T1.id = T2.fish_id JOIN tank AS T3 ON T2.tank_id = T3.id WHERE T2.year_added = 2021;

-- ? Find the ids of fish that are venomous or are in more than 1 tank.
-- ? Which species carry venom or are shown in over 1 tank? Give ids.
SELECT id FROM fish WHERE venomous = 'Yes' UNION SELECT fish_id FROM tank_fish GROUP BY fish_id HAVING count(*) > 1;

-- ? Give the smallest, largest and total litres of tanks in the zone Ocean Hall.
-- ? In Ocean Hall, what are the least, the greatest and the combined tank volume?
SELECT min(litres), max(litres), sum(litres) FROM tank WHERE zone = 'Ocean Hall';

-- ? What is the name of the tank with the highest total number of fish?
-- ? Which tank holds the most individual animals?
SELECT T1.name FROM tank AS T1 JOIN tank_fish AS T2 ON T1.id = T2.tank_id GROUP BY T1.id ORDER BY sum(T2.number) DESC LIMIT 1;

-- ? Show fish names with a size greater than that of the Piranha.
-- ? What grows bigger than a piranha?
SELECT name FROM fish WHERE size_cm > (SELECT size_cm FROM fish WHERE name = 'Piranha');

-- ? For each year added, show the total number of fish.
-- ? By year, how many individual animals were brought in?
SELECT year_added, sum(number) FROM tank_fish GROUP BY year_added;

-- ? Return the lifespan, diet and name of all fish.
-- ? How long does each species live, what does it eat, and what is it called?
SELECT lifespan, diet, name FROM fish;

-- ? List the names of tanks whose keeper cannot dive.
-- ? Which tanks are in the hands of a non-diver?
SELECT T1.name FROM tank AS T1 JOIN keeper AS T2 ON T1.keeper_id = T2.id WHERE T2.can_dive = 'No';

-- ? Count the different origins of fish.
-- ? Our species come from how many distinct places?
SELECT count(DISTINCT origin) FROM fish;

-- ? Find the name and diet of fish that are not in any Salt water tank.
-- ? Which species are never kept in salt water, and what do they eat?
SELECT name, diet FROM fish WHERE id NOT IN (SELECT T1.fish_id FROM tank_fish AS T1 JOIN tank AS T2 ON T1.tank_id = T2.id WHERE T2.water = 'Salt');

-- ? Show the diets with an average lifespan above 12.
-- ? On which ways of feeding do fish live longer than 12 years on average?
SELECT diet FROM fish GROUP BY diet HAVING avg(lifespan) > 12;

-- ? What is the average temperature of tanks with Herbivore fish?
-- ? On average, how warm is the water that herbivores are kept in?
SELECT avg(T1.temperature) FROM tank AS T1 JOIN tank_fish AS T2 ON T1.id = T2.tank_id JOIN fish AS T3 ON T2.fish_id = T3.id WHERE T3.diet = 'Herbivore';

-- ? List tank names whose zone is not Backstage, in alphabetical order.
-- ? Alphabetically, which tanks are somewhere other than backstage?
SELECT name FROM tank WHERE zone != 'Backstage' ORDER BY name;

-- ? Give the names of keepers with a tank over 50000 litres and a tank under 5000 litres.
-- ? Who tends both a tank holding more than 50000 and one holding less than 5000?
SELECT T1.name FROM keeper AS T1 JOIN tank AS T2 ON T1.id = T2.keeper_id WHERE T2.litres > 50000 INTERSECT SELECT T1.name FROM keeper AS T1 JOIN tank AS T2 ON T1.id = T2.keeper_id WHERE T2.litres < 5000;
