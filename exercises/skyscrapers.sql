CREATE TABLE district (Id int PRIMARY KEY, District text, Height_Limit int);
CREATE TABLE firm (Id int PRIMARY KEY, Name text, Founded int, Head_Office text);
CREATE TABLE tower (Id int PRIMARY KEY, Name text, Former_Name text, District int REFERENCES district(Id), Architect int REFERENCES firm(Id), Developer int REFERENCES firm(Id), Roof_m real, Spire_m real, Floors int, Lifts int, GFA_sqm int, Started int, Completed int, Main_Use text);
CREATE TABLE occupier (Code text PRIMARY KEY, Name text, Business text);
CREATE TABLE lease (Tower int REFERENCES tower(Id), Lessee text REFERENCES occupier(Code), Floor int, Area_sqm int, Rent real);
INSERT INTO district VALUES (1,'Quayside',400),(2,'Old Mint',250);
INSERT INTO firm VALUES (1,'Arcwell',1965,'Oslo'),(2,'Plinth Group',1998,'Lyon');
INSERT INTO tower VALUES (1,'Meridian Spike','Union Plaza',1,1,2,340,45,78,32,150000,2008,2013,'Office'),(2,'Heron Point',NULL,2,2,2,210,0,55,12,70000,2016,2019,'Hotel');
INSERT INTO occupier VALUES ('FB','Fenbank','Finance'),('LX','Lexmoor','Law');
INSERT INTO lease VALUES (1,'FB',60,1800,950000),(2,'LX',12,600,210000);

-- ? What are the names and floors of the towers whose architect is Arcwell?
-- ? Which skyscrapers did "Arcwell" design, and how many storeys has each?
SELECT T1.Name, T1.Floors FROM tower AS T1 JOIN firm AS T2 ON T1.Architect = T2.Id WHERE T2.Name = 'Arcwell';

-- ? Which firm is the developer of the most towers? Give its name and head office.
-- ? Name the company that developed the largest number of skyscrapers, and say where it is based.
SELECT T1.Name, T1.Head_Office FROM firm AS T1 JOIN tower AS T2 ON T1.Id = T2.Developer GROUP BY T1.Id ORDER BY count(*) DESC LIMIT 1;

-- ? Find the name and completion year of the hotel tower with the most floors.
-- ? Which skyscraper used as a hotel has the most storeys, and when was it finished?
SELECT Name, Completed FROM tower WHERE Main_Use = 'Hotel' ORDER BY Floors DESC LIMIT 1;

-- ? Show the name and roof height plus spire height of each tower in Quayside.
-- ? For the skyscrapers of the Quayside area, give the name and the height of roof and spire together.
SELECT T1.Name, T1.Roof_m + T1.Spire_m FROM tower AS T1 JOIN district AS T2 ON T1.District = T2.Id WHERE T2.District = 'Quayside';

-- ? List the names of occupiers with a lease in the Old Mint district.
-- ? Which tenants rent space in a building in "Old Mint"?
SELECT T1.Name FROM occupier AS T1 JOIN lease AS T2 ON T1.Code = T2.Lessee JOIN tower AS T3 ON T2.Tower = T3.Id JOIN district AS T4 ON T3.District = T4.Id WHERE T4.District = 'Old Mint';

-- ? What are the names of firms that are not the architect of any tower?
-- ? Which companies have never designed a skyscraper?
SELECT Name FROM firm WHERE Id NOT IN (SELECT Architect FROM tower);

-- ? Find the towers that have both Finance and Law occupiers.
-- ? Name the buildings where a finance tenant and a law tenant both rent space.
SELECT T1.Name FROM tower AS T1 JOIN lease AS T2 ON T1.Id = T2.Tower JOIN occupier AS T3 ON T2.Lessee = T3.Code WHERE T3.Business = 'Finance' INTERSECT SELECT T1.Name FROM tower AS T1 JOIN lease AS T2 ON T1.Id = T2.Tower JOIN occupier AS T3 ON T2.Lessee = T3.Code WHERE T3.Business = 'Law';

-- ? For each district, give its name and the maximum roof height.
-- ? List the neighbourhoods with how high the roof of the tallest building is in each.
SELECT T1.District, max(T2.Roof_m) FROM district AS T1 JOIN tower AS T2 ON T1.Id = T2.District GROUP BY T1.Id;

-- ? What is the total rent of leases above floor 50 in Meridian Spike?
-- ? How much do tenants pay in all for the storeys higher than 50 of "Meridian Spike"?
SELECT sum(T1.Rent) FROM lease AS T1 JOIN tower AS T2 ON T1.Tower = T2.Id WHERE T1.Floor > 50 AND T2.Name = 'Meridian Spike';

-- ? Which towers have a roof higher than the height limit of their district?
-- ? Name the skyscrapers whose roof exceeds what their neighbourhood allows.
SELECT T1.Name FROM tower AS T1 JOIN district AS T2 ON T1.District = T2.Id WHERE T1.Roof_m > T2.Height_Limit;

-- ? Give the names of the towers with more lifts than the average office tower.
-- ? Which skyscrapers have a greater number of elevators than office buildings have on average?
SELECT Name FROM tower WHERE Lifts > (SELECT avg(Lifts) FROM tower WHERE Main_Use = 'Office');

-- ? Show the architect's name and the developer's name for Heron Point.
-- ? Who designed Heron Point, and who developed it?
SELECT T2.Name, T3.Name FROM tower AS T1 JOIN firm AS T2 ON T1.Architect = T2.Id JOIN firm AS T3 ON T1.Developer = T3.Id WHERE T1.Name = 'Heron Point';

-- ? List the districts with at least 2 towers completed after 2010.
-- ? In which neighbourhoods were 2 or more skyscrapers finished later than 2010? Give the names.
SELECT T1.District FROM district AS T1 JOIN tower AS T2 ON T1.Id = T2.District WHERE T2.Completed > 2010 GROUP BY T1.Id HAVING count(*) >= 2;

-- ? What is the average gross floor area of towers with no lease?
-- ? For buildings in which nobody rents, find the mean total floor space.
SELECT avg(GFA_sqm) FROM tower WHERE Id NOT IN (SELECT Tower FROM lease);

-- ? Which occupier leases the largest total area? Show its code and name.
-- ? Give the code and name of the tenant that rents the most square metres overall.
SELECT T1.Code, T1.Name FROM occupier AS T1 JOIN lease AS T2 ON T1.Code = T2.Lessee GROUP BY T1.Code ORDER BY sum(T2.Area_sqm) DESC LIMIT 1;

-- ? What are the occupier name and tower name of the lease on the highest floor?
-- ? Which tenant is on the topmost rented storey, and in what building?
SELECT T2.Name, T3.Name FROM lease AS T1 JOIN occupier AS T2 ON T1.Lessee = T2.Code JOIN tower AS T3 ON T1.Tower = T3.Id ORDER BY T1.Floor DESC LIMIT 1;

-- ? Show the name and completed year minus started year of towers with a former name.
-- ? For skyscrapers that used to be called something else, give the present name and the years from start to finish.
SELECT Name, Completed - Started FROM tower WHERE Former_Name IS NOT NULL;

-- ? How many architects have more than three towers?
-- ? Count the companies that designed over three skyscrapers.
SELECT count(*) FROM (SELECT Architect FROM tower GROUP BY Architect HAVING count(*) > 3);

-- ? Find the names of firms that are developers but not architects.
-- ? Which companies have developed a building and never designed one?
SELECT T1.Name FROM firm AS T1 JOIN tower AS T2 ON T1.Id = T2.Developer EXCEPT SELECT T1.Name FROM firm AS T1 JOIN tower AS T2 ON T1.Id = T2.Architect;

-- ? How many office towers have an architect with its head office in Oslo?
-- ? Count the skyscrapers used mainly as offices that a company based in Oslo designed.
SELECT count(*) FROM tower AS T1 JOIN firm AS T2 ON T1.Architect = T2.Id WHERE T1.Main_Use = 'Office' AND T2.Head_Office = 'Oslo';

-- ? List the names of towers that have over 70 floors or more than 10 leases.
-- ? Which buildings are either above 70 storeys or have over 10 rental contracts?
SELECT Name FROM tower WHERE Floors > 70 UNION SELECT T1.Name FROM tower AS T1 JOIN lease AS T2 ON T1.Id = T2.Tower GROUP BY T1.Id HAVING count(*) > 10;

-- ? For each business, what are the average rent and the number of leases?
-- ? Show each line of work of the tenants, with the mean amount paid and how many contracts there are.
SELECT T1.Business, avg(T2.Rent), count(*) FROM occupier AS T1 JOIN lease AS T2 ON T1.Code = T2.Lessee GROUP BY T1.Business;

-- ? What are the names and height limits of districts without a hotel tower?
-- ? Which neighbourhoods have no skyscraper serving as a hotel, and how high may one build there?
SELECT District, Height_Limit FROM district WHERE Id NOT IN (SELECT District FROM tower WHERE Main_Use = 'Hotel');

-- ? Give the tower names and district names of the five towers with the highest roof.
-- ? What are the five tallest skyscrapers by roof, and in which neighbourhood is each?
SELECT T1.Name, T2.District FROM tower AS T1 JOIN district AS T2 ON T1.District = T2.Id ORDER BY T1.Roof_m DESC LIMIT 5;

-- ? Find the distinct developer names of the towers where Fenbank has a lease.
-- ? Which different companies developed the buildings that Fenbank rents in?
SELECT DISTINCT T1.Name FROM firm AS T1 JOIN tower AS T2 ON T1.Id = T2.Developer JOIN lease AS T3 ON T2.Id = T3.Tower JOIN occupier AS T4 ON T3.Lessee = T4.Code WHERE T4.Name = 'Fenbank';

-- ? Which main uses have an average number of floors between 40 and 60?
-- ? List the purposes for which buildings have from 40 to 60 storeys on average.
SELECT Main_Use FROM tower GROUP BY Main_Use HAVING avg(Floors) BETWEEN 40 AND 60;

-- ? Show the name and architect's name of towers whose former name contains 'Plaza'.
-- ? Some buildings once had Plaza in their name. What are they called now, and who designed them?
SELECT T1.Name, T2.Name FROM tower AS T1 JOIN firm AS T2 ON T1.Architect = T2.Id WHERE T1.Former_Name LIKE '%Plaza%';

-- ? What is the id of the tower with the most leases?
-- ? Which building has the largest number of rental contracts? Return its id.
SELECT Tower FROM lease GROUP BY Tower ORDER BY count(*) DESC LIMIT 1;

-- ? List the Quayside towers that were started before 2000 or have at least 30 lifts.
-- ? In Quayside, which skyscrapers were begun earlier than 2000 or contain 30 or more elevators?
SELECT T1.Name FROM tower AS T1 JOIN district AS T2 ON T1.District = T2.Id WHERE T2.District = 'Quayside' AND (T1.Started < 2000 OR T1.Lifts >= 30);

-- ? What is the total number of floors of towers whose developer was founded after 1990?
-- ? How many storeys are there altogether in buildings developed by companies set up later than 1990?
SELECT sum(T1.Floors) FROM tower AS T1 JOIN firm AS T2 ON T1.Developer = T2.Id WHERE T2.Founded > 1990;

-- ? Find the names of towers completed earlier than all towers in Old Mint.
-- ? Which skyscrapers were finished before every one in the Old Mint neighbourhood?
SELECT Name FROM tower WHERE Completed < (SELECT min(T1.Completed) FROM tower AS T1 JOIN district AS T2 ON T1.District = T2.Id WHERE T2.District = 'Old Mint');

-- ? Show the floor and rent divided by area for the leases of Lexmoor.
-- ? On which storeys does Lexmoor rent, and what does it pay per square metre on each?
SELECT T1.Floor, T1.Rent / T1.Area_sqm FROM lease AS T1 JOIN occupier AS T2 ON T1.Lessee = T2.Code WHERE T2.Name = 'Lexmoor';
